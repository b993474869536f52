//! Elements that are neither `Relocatable` nor `Unpin` do not reach the slice methods instead.

use std::marker::PhantomPinned;
use std::pin::Pin;

use relocate_containers::RelocVec;

fn reverse(mut slice: Pin<&mut [PhantomPinned]>, mut vec: RelocVec<PhantomPinned>) {
    slice.reverse();
    vec.reverse();
}

fn main() {}
