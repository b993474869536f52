//! An inline vector of copies that are pinned as they are built cannot be returned.

use std::marker::PhantomPinned;

use relocate_containers::{FixedVec, SmallVec};
use relocate_core::{CloneInit, Init, Relocatable, init};

#[derive(Relocatable)]
#[relocatable(trivial)]
struct Pinned(PhantomPinned);

impl CloneInit for Pinned {
    fn clone_init(&self) -> impl Init<Self> {
        init::value(Self(PhantomPinned))
    }
}

fn returned(fixed: &FixedVec<Pinned, 2>, slice: &[Pinned]) {
    let _ = <FixedVec<Pinned, 2> as Clone>::clone(fixed);
    let _ = SmallVec::<Pinned, 2>::from(slice);
}

fn main() {}
