//! Rearranging moves elements.

use std::marker::PhantomPinned;
use std::pin::{Pin, pin};

use relocate_core::prelude::*;

struct Stuck(PhantomPinned);

fn reverse(mut slice: Pin<&mut [Stuck]>) {
    Reorder::reverse(&mut slice);
}

fn main() {
    relocate_core::swap(pin!(Stuck(PhantomPinned)), pin!(Stuck(PhantomPinned)));
}
