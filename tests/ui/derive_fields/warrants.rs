use core::marker::PhantomPinned;
use relocate_core::Relocatable;

#[derive(Relocatable)]
struct Cursor(#[relocatable(rebase)] *const u8, PhantomPinned);

#[derive(Relocatable)]
#[relocatable(trivial)]
struct Concrete {
    cursor: Cursor,
}

#[derive(Relocatable)]
#[relocatable(trivial)]
struct Generic<T> {
    value: T,
}

#[derive(Relocatable)]
#[relocatable(if = "A: TriviallyRelocatable")]
struct Forgotten<A, B> {
    first: A,
    second: B,
}

fn transfer<T>(_: *mut T, _: *mut T) {}

#[derive(Relocatable)]
#[relocatable(if = "A: TriviallyRelocatable", unsafe(with = transfer))]
struct Hooked<A, B> {
    first: A,
    second: B,
}

fn main() {}
