//! `Slot`, `emplace!` and `try_emplace!`.

use std::mem;
use std::pin::{Pin, pin};
use std::task::{Context, Waker};

use relocate_core::init::{self, Slot};
use relocate_core::{emplace, try_emplace};
use test_support::{Element, Empty, Node, for_each_element, fuse, ledger};

use crate::init::{each_outcome, in_three_steps};

fn a_slot_is_refilled_whatever_happens<T: Element>() {
    each_outcome(|failing| {
        let mut slot = pin!(Slot::new());
        slot.as_mut().emplace(T::new(1));
        slot.try_emplace(in_three_steps::<T>(failing)).map(|element| element.key())
    });
}
for_each_element!(a_slot_is_refilled_whatever_happens);

fn a_slot_is_empty_after_a_panic<T: Element>() {
    for call in 0.. {
        let mut slot = pin!(Slot::default());
        slot.as_mut().emplace(T::new(1));
        if fuse::with_panic_at(call, || _ = slot.as_mut().emplace(T::new(2))).is_some() {
            assert!(call > 0);
            break;
        }
        assert_eq!(format!("{slot:?}"), "Slot { filled: false, .. }");
        ledger::assert_all_dropped();
        assert_eq!(slot.as_mut().emplace(T::new(3)).key(), 3);
        assert_eq!(format!("{slot:?}"), "Slot { filled: true, .. }");
    }
}
for_each_element!(a_slot_is_empty_after_a_panic);

#[test]
fn a_slot_is_empty_after_a_failure() {
    let mut slot = pin!(Slot::new());
    slot.as_mut().emplace(Node::new(1));
    assert_eq!(slot.as_mut().try_emplace(in_three_steps(2)), Err(2));
    ledger::assert_all_dropped();
}

#[test]
fn a_value_outlives_its_forgotten_handle_until_the_block_ends() {
    {
        emplace!(let node = Node::new(1));
        #[expect(clippy::forget_non_drop, reason = "shows that the handle owns nothing")]
        mem::forget(node);
        emplace!(let _ = Node::new(2));
        emplace!(let _empty = Empty::new(0));
        assert_eq!(ledger::live(), 3);
    }
    ledger::assert_all_dropped();
}

#[test]
fn a_suspended_future_drops_its_value_in_place() {
    let mut future = Box::pin(async {
        emplace!(let node = Node::new(1));
        std::future::pending::<()>().await;
        node.key()
    });
    assert!(future.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
    assert_eq!(ledger::live(), 1);
    drop(future);
    ledger::assert_all_dropped();
}

#[test]
fn an_early_return_from_the_constructor_expression_drops_nothing() {
    fn build(key: Option<u32>) -> Option<u32> {
        emplace!(let node = Node::new(key?));
        Some(node.key())
    }
    assert_eq!((build(None), build(Some(1))), (None, Some(1)));
    ledger::assert_all_dropped();
}

#[test]
fn bindings_are_spelled_as_in_let() {
    let slot = 1u8;
    emplace!(let plain = init::value(slot));
    emplace!(let mut slot = init::value(slot + 1););
    emplace!(let typed: Pin<&mut u64> = init::value(3));
    emplace!(let mut r#type: Pin<&mut u64> = init::value(4););
    try_emplace!(let result: Result<_, ()> = init::try_from_fn(|| Ok(5)));
    slot.as_mut().set(20);
    r#type.as_mut().set(40);
    assert_eq!((*plain, *slot, *typed, *r#type, result.map(|n| *n)), (1, 20, 3, 40, Ok(5)));
}

#[no_implicit_prelude]
mod without_a_prelude {
    #[test]
    fn the_macro_needs_no_imports() {
        ::relocate_core::emplace!(let one = ::relocate_core::init::value(1));
        ::std::assert_eq!(*one, 1);
    }
}

#[test]
fn a_constant_may_be_named_slot() {
    #[expect(non_upper_case_globals, reason = "it would capture a pattern of that name")]
    const slot: u8 = 1;
    emplace!(let value = init::value(slot));
    assert_eq!(*value, 1);
}
