use core::marker::PhantomPinned;
use relocate_core::{Relocatable, TriviallyRelocatable};

#[derive(Relocatable)]
struct Cursor(#[relocatable(rebase)] *const u8, PhantomPinned);

macro_rules! pick {
    (Self) => { Cursor };
    ($other:ty) => { u8 };
}

#[derive(Relocatable)]
struct Plain(pick!(Self));

#[derive(Relocatable)]
struct Borrowing<'a>(pick!(Self), &'a u8);

#[derive(Relocatable)]
#[repr(C, packed)]
struct Packed(u8, Plain);

fn memcpy<T: TriviallyRelocatable>() {}

fn main() {
    memcpy::<Plain>();
    memcpy::<Borrowing<'static>>();
}
