use core::marker::PhantomPinned;
use relocate_core::{Relocatable, TriviallyRelocatable};

#[derive(Relocatable)]
struct Cursor(#[relocatable(rebase)] *const u8, PhantomPinned);

// What each field would be taken for if its parameter went unnoticed.
type T = u8;

trait Holds {
    type Value;
}

#[derive(Relocatable)]
struct Raw<T: Relocatable>(r#T);

#[derive(Relocatable)]
struct Associated<T: Relocatable>(Box<T>, Option<<Self as Holds>::Value>);

impl<T: Relocatable> Holds for Associated<T> {
    type Value = T;
}

fn memcpy<T: TriviallyRelocatable>() {}

fn uses() {
    memcpy::<Raw<Cursor>>();
    memcpy::<Associated<Cursor>>();
}

fn main() {}
