use std::mem::ManuallyDrop;

use relocate_core::Relocatable;
use test_support::SelfRef;

fn relocatable<T: Relocatable>() {}

fn main() {
    relocatable::<ManuallyDrop<SelfRef>>();
}
