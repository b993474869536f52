//! The result would be moved with pinned elements inside. `take_tail` is the way.

use std::pin::Pin;

use relocate_containers::FixedVec;
use relocate_containers::prelude::*;
use test_support::SelfRef;

fn split(mut vec: Pin<&mut FixedVec<SelfRef, 2>>) {
    let _ = vec.split_off(1);
}

fn main() {}
