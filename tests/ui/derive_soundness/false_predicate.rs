use core::marker::PhantomPinned;
use core::mem::ManuallyDrop;
use relocate_core::Relocatable;

#[derive(Relocatable)]
struct Cursor(#[relocatable(rebase)] *const u8, PhantomPinned);

// The field would be trivial if the predicate held. As it is, it cannot be moved at all.
#[derive(Relocatable)]
#[relocatable(if = "Cursor: TriviallyRelocatable")]
struct Lying(ManuallyDrop<Cursor>);

fn main() {}
