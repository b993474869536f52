use std::any::Any;
use std::cell::Cell;
use std::hint::black_box;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::{future, mem, ptr};

use relocate_containers::prelude::*;
use relocate_containers::{FixedBox, FixedVec, RelocVec, unsize};
use relocate_core::{Init, emplace, init, try_emplace};
use test_support::allocator::usage;
use test_support::{Element, Node, Plain, SelfRef, for_each_element, fuse, ledger, panic_message};

use crate::Keyed;

type KeyedBox = FixedBox<dyn Keyed, 48>;
type AnyBox = FixedBox<dyn Any, 48>;

macro_rules! for_each_that_fits {
    ($test:ident) => {
        for_each_element!($test: trivial Plain, fix_up SelfRef, fix_up_without_drop Bare, custom Node);
    };
}

for_each_that_fits!(it_never_allocates);
fn it_never_allocates<T: Element>() {
    let used = usage(|| {
        let mut boxes = pin!(FixedVec::<KeyedBox, 4>::new());
        for key in 0..4 {
            boxes.emplace_at(0, KeyedBox::in_place(T::new(key), unsize!()));
        }
        boxes.erase(1..2);
        assert!(boxes.iter_pin().map(|boxed| boxed.as_pin().pinned_key()).eq([3, 1, 0]));
    });
    assert_eq!(used.requests, 0);
}

#[test]
fn values_of_every_kind_move_together() {
    let mut boxes = RelocVec::<KeyedBox>::new();
    for key in 0..30 {
        match key % 3 {
            0 => boxes.insert(0, FixedBox::from_unpin(Plain::unpinned(key), unsize!())),
            1 => _ = boxes.emplace_at(0, KeyedBox::in_place(SelfRef::new(key), unsize!())),
            _ => _ = boxes.emplace_at(0, KeyedBox::in_place(Node::new(key), unsize!())),
        }
    }
    boxes.sort_by_key(|boxed| boxed.checked_key());
    boxes.get_pin(0).unwrap().clear();
    boxes.rotate_left(1);
    boxes.shrink_to_fit();
    assert!(boxes[..29].iter().map(|boxed| boxed.checked_key()).eq(1..30));
    assert!(boxes[29].is_vacant());
    drop(boxes);
    ledger::assert_all_dropped();
}

for_each_element!(one_move_is_one_hook: fix_up SelfRef, custom Node);
fn one_move_is_one_hook<T: Element>() {
    let mut boxes = pin!(FixedVec::<KeyedBox, 1>::new());
    boxes.emplace(KeyedBox::in_place(T::new(1), unsize!()));
    let counts = ledger::count(|| {
        emplace!(let moved = boxes.take(0));
        assert_eq!(moved.checked_key(), 1);
    });
    assert_eq!(counts, ledger::Counts { built: 0, relocated: 1, dropped: 1 });
}

for_each_that_fits!(taking_leaves_nothing_behind);
fn taking_leaves_nothing_behind<T: Element>() {
    emplace!(let mut boxed = AnyBox::in_place(T::new(4), unsize!()));
    assert!(boxed.as_mut().take::<u32>().is_none());
    drop(boxed.as_mut().take::<T>());
    mem::forget(boxed.as_mut().take::<T>());
    assert_eq!(boxed.as_mut().downcast_pin::<T>().unwrap().key(), 4);

    let mut values = RelocVec::new();
    let counts = ledger::count(|| _ = values.emplace(boxed.as_mut().take::<T>().unwrap()));
    assert_eq!((counts.built, counts.dropped, values[0].key()), (0, 0, 4));

    assert!(boxed.is_vacant() && !boxed.is::<T>() && boxed.as_mut().take::<T>().is_none());
    assert!(boxed.as_mut().downcast_pin::<T>().is_none());
    assert_eq!(format!("{boxed:?}"), "<vacant>");
    assert_eq!(panic_message(|| _ = &**boxed), "this `FixedBox` is vacant");

    boxed.as_mut().set(values.take(0), unsize!());
    assert_eq!(boxed.downcast_ref::<T>().unwrap().key(), 4);
}

#[test]
fn a_box_that_is_not_pinned_gives_its_value_back() {
    let boxed = AnyBox::new(Plain::unpinned(1)).downcast::<u8>().unwrap_err();
    assert_eq!(boxed.downcast::<Plain>().unwrap().key(), 1);
    ledger::assert_all_dropped();
}

for_each_that_fits!(a_panic_anywhere_loses_nothing);
fn a_panic_anywhere_loses_nothing<T: Element>() {
    for call in 0.. {
        let mut boxes = RelocVec::<KeyedBox>::new();
        let finished = fuse::with_panic_at(call, || {
            let mut boxed = boxes.emplace(KeyedBox::in_place(T::new(1), unsize!()));
            boxed.as_mut().set(Node::new(2), unsize!());
            boxed.as_mut().set(T::new(3), unsize!());
            boxed.clear();
        });
        assert!(boxes.iter().all(|boxed| boxed.is_vacant() || boxed.checked_key() > 0));
        drop(boxes);
        ledger::assert_all_dropped();
        if finished.is_some() {
            break;
        }
    }
}

for_each_that_fits!(a_failed_constructor_leaves_nothing);
fn a_failed_constructor_leaves_nothing<T: Element>() {
    let failing = || T::new(1).try_then(|_| Err("no"));
    try_emplace!(let failed = KeyedBox::in_place(failing(), unsize!()));
    assert_eq!(failed.err(), Some("no"));

    emplace!(let mut boxed = KeyedBox::in_place(T::new(2), unsize!()));
    assert_eq!(boxed.as_mut().try_set(failing(), unsize!()), Err("no"));
    assert!(boxed.is_vacant());
    ledger::assert_all_dropped();
}

#[test]
fn the_room_is_aligned_to_16_and_may_be_empty() {
    #[repr(align(16))]
    struct Lanes(u8);

    let boxes = [1, 2, 3].map(|byte| (byte, FixedBox::<dyn Any, 17>::new(Lanes(byte))));
    for (byte, boxed) in black_box(&boxes) {
        let lanes = boxed.downcast_ref::<Lanes>().unwrap();
        assert!(black_box(ptr::from_ref(lanes)).is_aligned() && lanes.0 == *byte);
    }
    let mut empties = RelocVec::<FixedBox<dyn Any, 0>>::new();
    (0..20).for_each(|_| empties.insert(0, FixedBox::new(())));
    assert!(empties.iter().all(|boxed| boxed.is::<()>()));
}

#[test]
fn a_cell_is_set_through_a_shared_reference() {
    let boxed = AnyBox::new(Cell::new(1u32));
    black_box(&boxed).downcast_ref::<Cell<u32>>().unwrap().set(2);
    assert_eq!(boxed.downcast_ref(), Some(&Cell::new(2u32)));
}

#[test]
fn it_polls_a_future() {
    let task =
        pin!(FixedBox::<dyn Future<Output = u8>, 8>::from_unpin(future::ready(1), unsize!()));
    assert_eq!(task.poll(&mut Context::from_waker(Waker::noop())), Poll::Ready(1));
}

#[test]
fn every_size_is_copied_whole() {
    fn check<const SIZE: usize>() {
        let bytes = |seed: usize| -> [u8; SIZE] { std::array::from_fn(|at| (seed + at) as u8) };
        let mut boxes = RelocVec::<FixedBox<dyn Any, SIZE>>::new();
        for seed in 0..3 {
            boxes.emplace_at(0, FixedBox::in_place(init::value(bytes(seed)), unsize!(dyn Any)));
        }
        assert!(
            boxes
                .iter()
                .map(|boxed| *boxed.downcast_ref::<[u8; SIZE]>().unwrap())
                .eq([2, 1, 0].map(bytes))
        );
    }
    for check in [check::<1>, check::<3>, check::<7>, check::<16>, check::<17>, check::<65>] {
        check();
    }
}
