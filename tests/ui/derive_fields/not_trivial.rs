use core::marker::PhantomPinned;
use relocate_core::{Relocatable, TriviallyRelocatable};

#[derive(Relocatable)]
struct Cursor(#[relocatable(rebase)] *const u8, PhantomPinned);

#[derive(Relocatable)]
struct Outer(u8, Cursor);

#[derive(Relocatable)]
#[relocatable(if = "T: TriviallyRelocatable")]
struct Strict<T>(T, PhantomPinned);

fn memcpy<T: TriviallyRelocatable>() {}

fn relocate<T: Relocatable>() {}

fn uses() {
    memcpy::<Cursor>();
    memcpy::<Outer>();
    relocate::<Strict<Cursor>>();
}

fn main() {}
