//! Once pinned, an inline vector cannot be moved, so it cannot be forgotten either.
#![allow(unused_mut)]

use std::mem;
use std::pin::Pin;

use relocate_containers::{FixedVec, SmallVec};
use test_support::SelfRef;

fn forget(vec: Pin<&mut FixedVec<SelfRef, 2>>) {
    mem::forget(*vec);
}

fn replace(mut vec: Pin<&mut SmallVec<SelfRef, 2>>) {
    mem::forget(mem::take(&mut *vec));
}

fn main() {}
