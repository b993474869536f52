use core::marker::PhantomPinned;
use relocate_core::Relocatable;

#[derive(Relocatable)]
struct Cursor {
    #[relocatable(rebase)]
    at: usize,
    _pin: PhantomPinned,
}

fn main() {}
