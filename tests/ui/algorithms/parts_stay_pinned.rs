//! No part of a pinned slice comes out as a plain `&mut`.

use std::marker::PhantomPinned;
use std::pin::Pin;

use relocate_core::prelude::*;

#[derive(Relocatable)]
#[relocatable(trivial)]
struct Pinned(u8, PhantomPinned);

fn unpin(mut slice: Pin<&mut [Pinned]>) {
    let _ = slice.index_pin(0).get_mut();
    let _ = slice.split_at_pin(1).0.get_mut();
    let _ = slice.select_nth_unstable_by_key(0, |element| element.0).1.get_mut();
}

fn main() {}
