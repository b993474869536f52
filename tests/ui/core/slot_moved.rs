use std::pin::pin;

use relocate_core::init::Slot;
use test_support::{Element, SelfRef};

fn main() {
    let (mut full, mut empty) = (pin!(Slot::new()), pin!(Slot::<SelfRef>::new()));
    full.as_mut().emplace(SelfRef::new(1));
    std::mem::swap(&mut *full, &mut *empty);
}
