use core::marker::PhantomPinned;
use relocate_core::{Moved, Relocatable};

#[derive(Relocatable)]
struct Rebased {
    #[relocatable(rebase)]
    at: *const u8,
}

fn repair<T>(_: *mut T, _: &Moved) {}

#[derive(Relocatable)]
#[relocatable(unsafe(fix_up = repair))]
struct Hooked<T>(T);

#[derive(Relocatable)]
struct Unpinned(#[relocatable(rebase)] *const u8, PhantomPinned);

impl Unpin for Unpinned {}

fn main() {}
