use std::marker::PhantomPinned;

use relocate_core::Relocatable;

fn relocatable<T: Relocatable>() {}

fn main() {
    relocatable::<PhantomPinned>();
}
