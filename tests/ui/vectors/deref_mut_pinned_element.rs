#![allow(unused_mut)]

use relocate_containers::RelocVec;
use test_support::SelfRef;

fn by_index(mut vec: RelocVec<SelfRef>) {
    let _ = &mut vec[0];
}

fn by_slice_method(mut vec: RelocVec<SelfRef>) {
    vec.split_at_mut(0);
}

fn by_as_mut(mut vec: RelocVec<SelfRef>) {
    let _: &mut [SelfRef] = vec.as_mut();
}

fn main() {}
