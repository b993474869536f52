use std::mem;
use std::pin::Pin;

use relocate_core::prelude::*;
use relocate_core::{emplace, init};
use test_support::{Element, Node, Owner, Plain, SelfRef, fuse, keys, ledger};

use crate::subjects::{failing, for_each_kind};

#[derive(InPlace, Relocatable)]
#[in_place(parts = Parts)]
#[repr(C)]
enum State<'a, T> {
    Head { name: &'a str, head: T, spare: T },
    Body(T, T),
    Closed,
}

impl<'a, T: Element> State<'a, T> {
    fn new(name: &'a str) -> impl Init<Self> {
        init!(Self::Head { name, head <- T::new(1), spare <- T::new(2) })
    }

    fn keys(&self) -> Vec<u32> {
        match self {
            Self::Head { head, spare, .. } | Self::Body(head, spare) => keys([head, spare]),
            Self::Closed => Vec::new(),
        }
    }

    /// Builds a value, takes `head`, and builds another value.
    fn advance(self: Pin<&mut Self>) -> Plain {
        self.transition(Self::Closed, |old, next| {
            let Parts::Head { head, .. } = old else { unreachable!() };
            let result = Plain::unpinned(0);
            next.emplace(init!(Self::Body { 0 <- head, 1 <- T::new(3) }));
            result
        })
    }
}

for_each_kind!(a_field_is_carried_and_the_rest_dropped);
fn a_field_is_carried_and_the_rest_dropped<T: Element>() {
    let name = String::from("borrowed");
    emplace!(let mut state = State::<T>::new(&name));
    state.as_mut().advance();
    assert_eq!(state.keys(), [1, 3]);
}

#[test]
fn only_what_is_carried_moves_twice() {
    emplace!(let mut state = State::<Node>::new(""));
    let counts = ledger::count(|| drop(state.as_mut().advance()));
    assert_eq!((counts.built, counts.relocated, counts.dropped), (2, 2 + 1, 2));
}

for_each_kind!(the_old_value_stays_until_a_field_leaves);
fn the_old_value_stays_until_a_field_leaves<T: Element>() {
    emplace!(let mut state = State::<T>::new("name"));
    state.as_mut().transition(State::Closed, |old, next| {
        let Parts::Head { name, mut head, spare } = old else { unreachable!() };
        assert_eq!((*name, head.key()), ("name", 1));
        head.as_mut().assign(T::new(4));
        let body = init!(State::Body { 0 <- failing(T::new(5)), 1 <- spare });
        assert_eq!(next.try_emplace(body), Err("failed"));
    });
    assert_eq!(state.keys(), [4, 2]);
}

for_each_kind!(the_fallback_replaces_a_broken_value);
fn the_fallback_replaces_a_broken_value<T: Element>() {
    emplace!(let mut state = State::<T>::new("name"));
    let (name, head) = state.as_mut().transition(State::Closed, |old, _| {
        let Parts::Head { name, head, .. } = old else { unreachable!() };
        (name.into_inner(), Box::emplace(head))
    });
    assert_eq!((name, head.key(), state.keys()), ("name", 1, vec![]));
}

for_each_kind!(a_forgotten_part_is_still_dropped);
fn a_forgotten_part_is_still_dropped<T: Element>() {
    emplace!(let mut state = State::<T>::new(""));
    state.as_mut().transition(State::Closed, |old, next| {
        let _forgotten = mem::ManuallyDrop::new(old);
        next.emplace(init::value(State::Closed));
    });
    assert_eq!((state.keys(), ledger::live()), (vec![], 0));
}

#[test]
fn a_panic_at_any_step_leaves_a_whole_value() {
    fn check<T: Element>() {
        // Making the result; the new field, before and after it is pinned; dropping `spare`.
        let outcomes: [&[u32]; 4] = [&[1, 2], &[], &[], &[1, 3]];
        for (call, left) in outcomes.into_iter().enumerate() {
            emplace!(let mut state = State::<T>::new(""));
            assert!(fuse::with_panic_at(call, || state.as_mut().advance()).is_none());
            assert_eq!((&state.keys()[..], ledger::live()), (left, left.len()));
        }
    }
    check::<Owner>();
    check::<SelfRef>();
    check::<Node>();
}
