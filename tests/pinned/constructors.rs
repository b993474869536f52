//! `some`, `take_pin`, `array`, `Either` and `unbox`.

use std::cell::Cell;
use std::convert::Infallible;
use std::num::NonZeroU8;

use relocate_core::init::{self, Either};
use relocate_core::prelude::*;
use relocate_core::{emplace, try_emplace};
use test_support::{Element, Empty, Node, Owner, Plain, SelfRef, Task, counter, keys, ledger};

use crate::subjects::{failing, for_each_kind, panic_everywhere};

for_each_kind!(some_builds_in_place);
fn some_builds_in_place<T: Element>() {
    let counts = ledger::count(|| {
        emplace!(let mut once = init::some(T::new(1)));
        once.as_mut().as_pin_mut().unwrap().touch();
        emplace!(let thrice = init::some(init::some(init::some(T::new(2)))));
        assert_eq!(keys(once.iter().chain(thrice.iter().flatten().flatten())), [1, 2]);
    });
    assert_eq!(counts.relocated, 0);
}

#[test]
fn some_finds_the_value_beside_any_tag() {
    #[track_caller]
    fn check<T: Clone + PartialEq + std::fmt::Debug>(value: T) {
        let mut built_at = 0;
        let noted = init::value(value.clone()).then(|this| built_at = this.whole_ptr().addr());
        let option = Box::emplace(init::some(noted));
        assert_eq!(*option, Some(value));
        assert_eq!((*option).as_ref().map(|value| (&raw const *value).addr()), Some(built_at));
    }
    check(());
    check([0u64; 0]);
    check(0u8);
    check(u128::MAX);
    check((1u8, 2u32));
    check(false);
    check(NonZeroU8::MAX);
    check(None::<NonZeroU8>);
    check(None::<Box<u8>>);
    check(None::<u32>);
    check(Cell::new(true));
    check(String::from("niche"));
    check([7u16; 100]);
    emplace!(let empty = init::some(Empty::new(0)));
    assert_eq!(keys(empty.iter()), [0]);
    try_emplace!(let never = init::some(init::try_from_fn(|| Err::<Infallible, _>(1))));
    assert_eq!(never, Err(1));
    try_emplace!(let never = init::some(init::try_from_fn(|| Err::<(u64, Infallible), _>(2))));
    assert_eq!(never, Err(2));
}

#[cfg(not(miri))]
#[test]
fn some_keeps_a_large_value_off_the_stack() {
    let large = init::array::<_, _, _, { 1 << 20 }>(init::value);
    let boxed = Box::emplace(init::some(large));
    assert_eq!((*boxed).as_ref().map(|all| all[all.len() - 1]), Some((1 << 20) - 1));
}

#[test]
fn some_holds_a_future() {
    emplace!(let mut task = init::some(init::value(counter())));
    assert_eq!([(); 2].map(|()| task.as_mut().as_pin_mut().unwrap().step()), [1, 2]);
}

for_each_kind!(take_pin_moves_only_when_it_runs);
fn take_pin_moves_only_when_it_runs<T: Element>() {
    emplace!(let mut local = init::some(T::new(1)));
    drop(local.as_mut().take_pin());
    std::mem::forget(local.as_mut().take_pin());
    assert_eq!(keys(local.iter()), [1]);

    let mut boxed = Box::emplace(local.as_mut().take_pin().unwrap());
    boxed.as_mut().touch();
    assert_eq!(boxed.key(), 1);
    assert!(local.is_none() && local.take_pin().is_none());
}

for_each_kind!(array_builds_each_in_place);
fn array_builds_each_in_place<T: Element>() {
    let counts = ledger::count(|| {
        emplace!(let three = init::array::<_, _, _, 3>(|index| T::new(index as u32)));
        assert_eq!(keys(three.iter()), [0, 1, 2]);
        emplace!(let none = init::array::<_, _, _, 0>(|_| T::new(0)));
        assert_eq!(keys(none.iter()), []);
    });
    assert_eq!(counts.relocated, 0);
}

#[test]
fn array_stops_at_the_first_error() {
    let element =
        |index| Node::new(0).try_then(move |_| if index == 2 { Err(index) } else { Ok(()) });
    let counts = ledger::count(|| {
        assert_eq!(Box::<[Node; 5]>::try_emplace(init::array(element)).err(), Some(2));
    });
    assert_eq!((counts.built, counts.dropped), (3, 3));
}

for_each_kind!(unbox_moves_only_when_it_runs);
fn unbox_moves_only_when_it_runs<T: Element>() {
    drop(init::unbox(Box::emplace(T::new(1))));
    assert_eq!(ledger::live(), 0);
    emplace!(let mut local = init::unbox(Box::emplace(T::new(2))));
    local.as_mut().touch();
    assert_eq!(local.key(), 2);
}

#[test]
fn taking_and_unboxing_are_one_move_each() {
    fn moves<T: Element>() -> usize {
        emplace!(let local = init::some(T::new(0)));
        let there_and_back = || {
            emplace!(let _back = init::unbox(Box::emplace(local.take_pin().unwrap())));
        };
        ledger::count(there_and_back).relocated
    }
    assert_eq!([moves::<Node>(), moves::<SelfRef>(), moves::<Empty>()], [2; 3]);
}

#[test]
fn either_runs_the_side_that_it_is() {
    let choose = |boxed: Option<_>| match boxed {
        Some(boxed) => Either::Left(init::unbox(boxed)),
        None => Either::Right(Node::new(2)),
    };
    emplace!(let left = choose(Some(Box::emplace(Node::new(1)))));
    let counts = ledger::count(|| assert_eq!(Box::emplace(choose(None)).key(), 2));
    assert_eq!((left.key(), counts.relocated), (1, 0));
}

/// A constructor of every sort, nested. The closure and the error have destructors that may panic.
fn nest<T: Element>(fail_at: usize) -> impl Init<[Option<T>; 3], Plain> {
    let captured = Plain::unpinned(0);
    init::array(move |index| {
        let value = match index + captured.key() as usize {
            1 => Either::Left(init::unbox(Box::emplace(T::new(1)))),
            _ => Either::Right(T::new(2)),
        };
        init::some(value.try_then(move |_| match index == fail_at {
            true => Err(Plain::unpinned(3)),
            false => Ok(()),
        }))
    })
}

#[test]
fn a_failure_or_a_panic_at_any_step_drops_each_value_once() {
    fn check<T: Element>() {
        for fail_at in 0..4 {
            let build = || assert_eq!(Box::try_emplace(nest::<T>(fail_at)).is_ok(), fail_at == 3);
            assert!(panic_everywhere(build) >= 7);
        }
        assert!(panic_everywhere(|| drop(Box::try_emplace(init::some(failing(T::new(1)))))) >= 3);
    }
    check::<Owner>();
    check::<SelfRef>();
    check::<Node>();
    check::<Empty>();
}
