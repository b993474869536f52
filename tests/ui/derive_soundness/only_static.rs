use core::marker::PhantomPinned;
use relocate_core::Relocatable;

struct Borrower<'a>(&'a u8, PhantomPinned);

impl Unpin for Borrower<'static> {}

#[derive(Relocatable)]
struct Holder<'a>(Borrower<'a>);

fn main() {}
