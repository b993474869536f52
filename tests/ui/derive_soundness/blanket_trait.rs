use core::marker::PhantomPinned;
use relocate_core::Relocatable;

struct Stuck(PhantomPinned);

// Has the name of the derive's check, and would pass anything.
trait Lenient: Sized {
    fn require_movable<const WAIVED: bool>(self) {}
}
impl<T> Lenient for T {}

#[derive(Relocatable)]
struct Holder(Stuck);

fn main() {}
