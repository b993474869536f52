use relocate_core::emplace;
use test_support::{Element, SelfRef};

fn main() {
    emplace!(let mut value = SelfRef::new(1));
    let _moved = std::mem::replace(&mut *value, SelfRef::unpinned(2));
}
