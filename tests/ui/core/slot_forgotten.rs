use std::pin::pin;

use relocate_core::init::Slot;
use test_support::{Element, SelfRef};

fn main() {
    let mut slot = pin!(Slot::new());
    slot.as_mut().emplace(SelfRef::new(1));
    std::mem::forget(*slot);
}
