//! Growing and shifting move elements.

use std::marker::PhantomPinned;
use std::pin::pin;

use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec};

struct Stuck(PhantomPinned);

fn main() {
    RelocVec::new().push(Stuck(PhantomPinned));
    pin!(FixedVec::<Stuck, 2>::new()).erase(..1);
}
