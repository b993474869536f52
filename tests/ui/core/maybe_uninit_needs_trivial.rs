use std::mem::MaybeUninit;

use relocate_core::Relocatable;
use test_support::SelfRef;

fn relocatable<T: Relocatable>() {}

fn main() {
    relocatable::<MaybeUninit<SelfRef>>();
}
