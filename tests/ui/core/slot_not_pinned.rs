use std::pin::Pin;

use relocate_core::init::Slot;
use test_support::{Element, SelfRef};

fn main() {
    let mut slot = Slot::<SelfRef>::new();
    Pin::new(&mut slot).emplace(SelfRef::new(1));
    std::mem::forget(slot);
}
