//! Constructors and their combinators.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::pin::Pin;
use std::ptr;

use relocate_core::{Init, emplace, init, try_emplace};
use test_support::{Element, Node, Plain, SelfRef, for_each_element, fuse, ledger};

/// Builds a pinned element with the key 7 in three steps, and fails at step `failing` if there is
/// one. It may panic at each.
pub(crate) fn in_three_steps<T: Element>(failing: usize) -> impl Init<T, usize> {
    let step = move |number| {
        fuse::tick();
        if number == failing { Err(number) } else { Ok(()) }
    };
    init::try_from_fn(move || step(0).map(|()| T::unpinned(7)))
        .try_then(move |_| step(1))
        .then(T::settle)
        .try_then(move |_| step(2))
}

/// Runs `build` on [`in_three_steps`] with a failure at each step and with none, and with a panic
/// at each call of user code. It returns the key of what it built.
pub(crate) fn each_outcome(build: impl Fn(usize) -> Result<u32, usize>) {
    for (failing, expected) in [Err(0), Err(1), Err(2), Ok(7)].into_iter().enumerate() {
        let counts = ledger::count(|| {
            let outcome = (0..).find_map(|call| {
                let outcome = fuse::with_panic_at(call, || build(failing));
                ledger::assert_all_dropped();
                outcome.map(|outcome| (call > 0, outcome))
            });
            assert_eq!(outcome, Some((true, expected)));
        });
        assert_eq!(counts.relocated, 0);
    }
}

#[test]
fn nothing_runs_until_it_is_emplaced_and_then_in_order() {
    let log = RefCell::new(String::new());
    let note = |step| log.borrow_mut().push(step);
    let new = || {
        init::from_fn(|| note('a'))
            .then(|_| note('b'))
            .try_then(|_| Err('c'))
            .then(|_| note('x'))
            .map_err(note)
    };
    drop(new());
    assert_eq!(*log.borrow(), "");
    try_emplace!(let built = new());
    assert_eq!((built.is_err(), log.take()), (true, "abc".into()));
}

#[test]
fn an_unused_constructor_drops_its_value() {
    let counts = ledger::count(|| drop(init::value(Node::unpinned(1)).then(Node::settle)));
    assert_eq!((counts.built, counts.dropped), (1, 1));
}

#[test]
fn every_step_sees_the_final_address() {
    let seen = RefCell::new(Vec::new());
    let see = |value: Pin<&mut u8>| seen.borrow_mut().push(ptr::from_ref(&*value).addr());
    // SAFETY: the closure fills the slot.
    let raw = unsafe {
        init::from_raw(|slot: *mut u8| {
            seen.borrow_mut().push(slot.addr());
            slot.write(1);
            Ok::<_, Infallible>(())
        })
    };
    emplace!(let value = raw.then(see).map_err(|never| never).then(see));
    assert_eq!(*seen.borrow(), [ptr::from_ref(&*value).addr(); 3]);
}

#[test]
fn a_fallible_step_follows_any_constructor() {
    let parse = |text: &'static str| init::try_from_fn(|| text.parse::<u8>());
    let nonzero = |n: Pin<&mut u8>| if *n == 0 { Err("zero") } else { Ok(()) };
    let port = |text| parse(text).map_err(|_| "not a number").try_then(nonzero);
    for (text, expected) in [("x", Err("not a number")), ("0", Err("zero")), ("80", Ok(80))] {
        try_emplace!(let port = port(text));
        assert_eq!(port.map(|port| *port), expected);
    }
    try_emplace!(let infallible_first = init::value(0).try_then(nonzero));
    assert_eq!(infallible_first, Err("zero"));
}

#[test]
fn the_value_is_gone_before_its_error_is_converted() {
    let live = Cell::new(None);
    let failing =
        SelfRef::new(1).try_then(|_| Err(())).map_err(|()| live.set(Some(ledger::live())));
    try_emplace!(let _built = failing);
    assert_eq!(live.get(), Some(0));
}

#[test]
fn a_panic_in_cleaning_up_after_an_error_drops_the_error() {
    let build = || {
        let unused = Plain::unpinned(1);
        let failing = SelfRef::new(2).try_then(|_| Err(Plain::unpinned(3)));
        try_emplace!(let _built = failing.then(move |_| drop(unused)));
    };
    let panics = (0..).take_while(|&call| {
        let panicked = fuse::with_panic_at(call, build).is_none();
        ledger::assert_all_dropped();
        panicked
    });
    assert_eq!(panics.count(), 7);
}

fn a_failure_or_a_panic_drops_the_value_in_place<T: Element>() {
    each_outcome(|failing| {
        let convert = |error| {
            fuse::tick();
            error
        };
        try_emplace!(let built = in_three_steps::<T>(failing).map_err(convert));
        built.map(|element| element.key())
    });
}
for_each_element!(a_failure_or_a_panic_drops_the_value_in_place);

fn a_panic_in_dropping_a_closure_drops_the_value_in_place<T: Element>() {
    struct Captured;

    impl Captured {
        fn pass<V>(&self, value: V) -> V {
            value
        }
    }

    impl Drop for Captured {
        fn drop(&mut self) {
            fuse::tick();
        }
    }

    each_outcome(|failing| {
        let [a, b, c] = [Captured, Captured, Captured];
        let new = in_three_steps::<T>(failing)
            .then(move |_| a.pass(()))
            .try_then(move |_| b.pass(Ok::<_, usize>(())))
            .map_err(move |error| c.pass(error));
        try_emplace!(let built = new);
        built.map(|element| element.key())
    });
}
for_each_element!(a_panic_in_dropping_a_closure_drops_the_value_in_place);
