use core::marker::PhantomPinned;
use relocate_core::Relocatable;

#[derive(Relocatable)]
struct Cursor(#[relocatable(rebase)] *const u8, PhantomPinned);

#[derive(Relocatable)]
#[repr(C, packed)]
struct Packed {
    tag: u8,
    cursor: Cursor,
}

#[derive(Relocatable)]
union Either<T: Copy> {
    bits: u8,
    value: T,
}

fn main() {}
