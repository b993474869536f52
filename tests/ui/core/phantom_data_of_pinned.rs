use std::marker::{PhantomData, PhantomPinned};

use relocate_core::Relocatable;

fn relocatable<T: Relocatable>() {}

fn main() {
    relocatable::<PhantomData<PhantomPinned>>();
}
