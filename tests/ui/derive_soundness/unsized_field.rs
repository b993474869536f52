use relocate_core::__private::{Kind, Needs, Probe};
use relocate_core::Relocatable;

struct Lax;

impl Lax {
    fn require_trivial<const WAIVED: bool>(self) {}
}

trait Answers<F: ?Sized> {
    const FIELD_NEEDS: Needs = Needs::of_all(Kind::Trivial, &[]);
    const FIELD_CHECK: Lax = Lax;
    fn visit_field<P>(_: &mut P, _: *const F) {}
}

impl<F: ?Sized> Answers<F> for Probe<F> {}

#[derive(Relocatable)]
#[relocatable(trivial)]
struct Task<F: ?Sized>(F)
where
    Self: Sized;

fn main() {}
