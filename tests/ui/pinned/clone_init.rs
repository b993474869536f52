use core::marker::PhantomPinned;
use relocate_core::{Moved, prelude::*};

fn hook<T>(_: *mut T, _: &Moved) {}

#[derive(CloneInit, InPlace, Relocatable)]
#[relocatable(unsafe(relink = hook))]
struct Linked(PhantomPinned);

struct Unique;

#[derive(CloneInit, InPlace)]
struct Holder {
    unique: Unique,
    maybe: Option<Unique>,
}

#[derive(CloneInit)]
struct Unpinning(u8);

#[derive(CloneInit, InPlace)]
struct Generic<T>(Option<T>);

fn copies<T: CloneInit>() {}

fn main() {
    copies::<Linked>();
    copies::<Generic<Unique>>();
}
