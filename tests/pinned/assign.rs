use relocate_core::prelude::*;
use relocate_core::{emplace, init};
use test_support::{Element, Empty, Node, fuse, ledger};

use crate::subjects::{Cursor, failing, for_each_kind};

for_each_kind!(replaces_a_local_and_a_boxed_value);
fn replaces_a_local_and_a_boxed_value<T: Element>() {
    emplace!(let mut local = T::new(1));
    local.assign(T::new(2));
    local.as_mut().touch();
    let mut boxed = Box::emplace(T::new(3));
    boxed.assign(T::new(4));
    boxed.as_mut().touch();
    assert_eq!((local.key(), boxed.key()), (2, 4));
}

for_each_kind!(an_error_keeps_the_old_value);
fn an_error_keeps_the_old_value<T: Element>() {
    emplace!(let mut value = T::new(1));
    let counts = ledger::count(|| assert_eq!(value.try_assign(failing(T::new(2))), Err("failed")));
    assert_eq!((value.key(), counts.relocated, counts.dropped), (1, 0, counts.built));
}

#[test]
fn a_panic_leaves_one_value_or_the_other() {
    // The constructor has two calls that may panic, and the old value's destructor is the third.
    for (call, key) in [(0, 1), (1, 1), (2, 2)] {
        emplace!(let mut value = Node::new(1));
        assert!(fuse::with_panic_at(call, || value.assign(Node::new(2))).is_none());
        assert_eq!((value.key(), ledger::live()), (key, 1));
    }
}

#[test]
fn takes_one_move_even_when_empty() {
    fn counts<T: Element>() -> (usize, usize, usize) {
        emplace!(let mut value = T::new(0));
        let counts = ledger::count(|| value.assign(T::new(0)));
        (counts.built, counts.relocated, counts.dropped)
    }
    assert_eq!([counts::<Node>(), counts::<Empty>()], [(1, 1, 1); 2]);
}

#[test]
fn assigns_a_copy_and_an_option() {
    emplace!(let source = Cursor::new(5));
    emplace!(let mut target = init::value(None));
    target.assign(init::some(source.clone_init()));
    assert_eq!((target.as_pin_mut().unwrap().bump(), source.get()), (6, 5));
}
