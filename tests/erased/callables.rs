use std::marker::PhantomPinned;
use std::pin::pin;

use relocate_containers::{FixedBox, SmallBox, unsize};
use relocate_core::{emplace, init};
use test_support::allocator::{Usage, usage};
use test_support::{Element, Plain, fuse, ledger, panic_message};

use crate::panics_without_leaking;

#[test]
fn each_arity_gets_its_arguments_in_order() {
    assert_eq!(SmallBox::<dyn Fn() -> u8, 0>::new(|| 0)(), 0);
    assert_eq!(SmallBox::<dyn FnMut(u8) -> u8 + Send, 0>::new(|a| a).call_mut((1,)), 1);
    let two = SmallBox::<dyn FnOnce(u8, char) -> (u8, char) + Send + Sync, 0>::new(|a, b| (a, b));
    assert_eq!(two.call_once((1, 'b')), (1, 'b'));
    let mut three = SmallBox::<dyn FnMut(u8, u8, u8) -> [u8; 3], 0>::new(|a, b, c| [a, b, c]);
    assert_eq!(three.call_mut((1, 2, 3)), [1, 2, 3]);
    let four = SmallBox::<dyn FnOnce(u8, u8, u8, u8) -> [u8; 4], 0>::new(|a, b, c, d| [a, b, c, d]);
    assert_eq!(four.call_once((1, 2, 3, 4)), [1, 2, 3, 4]);
}

#[test]
fn a_closure_keeps_its_state_and_its_borrows() {
    let mut log = Vec::new();
    let (mut count, sink) = (0, &mut log);
    let mut record = SmallBox::<dyn FnMut() + '_, 16>::new(move || {
        count += 1;
        sink.push(count);
    });
    record.call_mut(());
    let mut moved = vec![record];
    moved.remove(0).call_mut(());
    drop(moved);
    assert_eq!(log, [1, 2]);

    let mut push = pin!(FixedBox::<dyn FnMut(u8) -> usize + '_, 8>::new(|n| {
        log.push(n);
        log.len()
    }));
    assert_eq!([push.as_mut().call_mut((7,)), push.call_mut((8,))], [3, 4]);
}

#[test]
fn an_unpin_callable_is_called_like_a_function() {
    let mut total = 0;
    let mut add = SmallBox::<dyn FnMut(&str) -> usize + Unpin, 8>::from_unpin(
        move |text: &str| {
            total += text.len();
            total
        },
        unsize!(),
    );
    assert_eq!([(*add)("ab"), (*add)(&String::from("c"))], [2, 3]);
}

#[test]
fn a_reference_argument_may_have_any_lifetime() {
    let mut len = SmallBox::<dyn FnMut(&str) -> usize, 0>::new(|text| text.len());
    let mut fixed_len = SmallBox::<dyn FnMut(&'static str) -> usize, 0>::new(str::len);
    for text in ["a", "bc"] {
        let local = String::from(text);
        assert_eq!(len.call_mut((&local,)), fixed_len.call_mut((text,)));
    }

    let mut bytes = [0; 2];
    let byte = 7;
    let used = usage(|| {
        let fill =
            SmallBox::<dyn FnOnce(&mut [u8]) + Send, 8>::new(move |all: &mut [u8]| all.fill(byte));
        fill.call_once((&mut bytes,));
    });
    assert_eq!((bytes, used.requests), ([7, 7], 0));
}

type Once<const N: usize> = SmallBox<dyn FnOnce() -> u32, N>;

fn consuming(key: u32) -> impl FnOnce() -> u32 {
    let captured = Plain::unpinned(key);
    move || {
        fuse::tick();
        { captured }.key()
    }
}

/// Each way to box an `FnOnce`, and how often it allocates up to the end of the call.
const DOORS: [(fn() -> u32, usize); 5] = [
    (|| Once::<16>::new(consuming(7)).call_once(()), 0),
    (|| Once::<4>::new(consuming(7)).call_once(()), 1),
    (|| Once::<16>::from_unpin(consuming(7), unsize!()).call_once(()), 1),
    (|| Once::<16>::boxed(consuming(7), unsize!()).call_once(()), 1),
    (|| pin!(FixedBox::<dyn FnOnce() -> u32, 16>::new(consuming(7))).call_once(()), 0),
];

#[test]
fn calling_once_consumes_the_captures_once() {
    for (call, requests) in DOORS {
        assert_eq!(usage(|| assert_eq!(call(), 7)), Usage { requests, held: 0 });
        for tick in 0..3 {
            assert!(panics_without_leaking(tick, || _ = call()));
        }
        ledger::assert_all_dropped();
    }
}

#[test]
fn a_closure_that_is_never_called_is_dropped() {
    drop((Once::<16>::new(consuming(1)), FixedBox::<dyn FnOnce() -> u32, 16>::new(consuming(2))));
    ledger::assert_all_dropped();
}

#[test]
fn a_closure_that_is_not_unpin_is_called_on_the_heap() {
    let captured = (5, PhantomPinned);
    let mut call = SmallBox::<dyn FnMut() -> u8, 8>::boxed(move || { captured }.0, unsize!());
    assert!(call.spilled() && call.call_mut(()) == 5);
}

#[test]
fn a_callable_that_was_built_in_place_is_not_unpinned() {
    let function = || init::value((|| 1) as fn() -> u32);
    let mut small = SmallBox::<dyn FnMut() -> u32, 8>::emplace(function(), unsize!());
    assert!(panic_message(|| small.call_mut(())).contains("box it by value"));
    let once = Once::<8>::emplace(function(), unsize!());
    assert!(panic_message(|| once.call_once(())).contains("box it by value"));
    emplace!(let fixed = FixedBox::<dyn FnMut() -> u32, 8>::in_place(function(), unsize!()));
    assert!(panic_message(|| fixed.call_mut(())).contains("box it by value"));
}

#[test]
fn a_fixed_box_refuses_a_call_that_it_cannot_make() {
    type Fixed = FixedBox<dyn FnOnce() -> u32, 16>;
    let mut spent = pin!(Fixed::new(consuming(1)));
    spent.as_mut().call_once(());
    assert!(panic_message(|| spent.call_once(())).contains("vacant"));

    let mut unsized_by_macro = pin!(Fixed::from_unpin(consuming(1), unsize!()));
    assert!(panic_message(|| unsized_by_macro.as_mut().call_once(())).contains("`new`"));
    assert_eq!((unsized_by_macro.is_vacant(), ledger::live()), (false, 1));
}
