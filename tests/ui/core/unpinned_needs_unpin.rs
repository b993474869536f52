use std::marker::PhantomPinned;

use relocate_core::{Relocatable, Unpinned};

fn relocatable<T: Relocatable>() {}

fn main() {
    relocatable::<Unpinned<PhantomPinned>>();
}
