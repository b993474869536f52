//! A bad index panics as it does for `Vec`, at the caller's line, before anything moves.

use std::ops::Bound;
use std::pin::pin;

use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec};
use test_support::{Element, SelfRef, keys, panic_here, panic_message};

/// The message of the panic in `body`, which must point at the line that calls this.
#[track_caller]
fn message<R>(body: impl FnOnce() -> R) -> String {
    let (text, counts) = panic_here(body);
    assert_eq!((counts.relocated, counts.dropped), (0, counts.built));
    text
}

#[test]
fn messages_are_those_of_vec() {
    let (mut ours, mut std) = (RelocVec::from([1, 2]), vec![1, 2]);
    assert_eq!(message(|| ours.insert(3, 0)), panic_message(|| std.insert(3, 0)));
    assert_eq!(message(|| ours.remove(2)), panic_message(|| std.remove(2)));
    assert_eq!(message(|| ours.swap_remove(2)), panic_message(|| std.swap_remove(2)));
    assert_eq!(message(|| ours.split_off(3)), panic_message(|| std.split_off(3)));
    assert_eq!(message(|| ours.drain(1..3).count()), panic_message(|| std.drain(1..3).count()));
    assert_eq!(message(|| ours[2]), panic_message(|| std[2]));
    assert_eq!(message(|| ours[2] = 0), panic_message(|| std[2] = 0));
    assert_eq!(ours, std);
}

#[test]
fn nothing_moves_before_the_panic() {
    let mut vec = RelocVec::with_capacity(2);
    vec.emplace_all([0, 1].map(SelfRef::new));
    let (start, end) = (2, 1);
    assert!(message(|| _ = vec.emplace_at(3, SelfRef::new(9))).contains("(is 3)"));
    assert!(message(|| _ = vec.try_emplace_at(3, SelfRef::new(9))).contains("(is 3)"));
    assert!(message(|| _ = vec.try_insert(3, SelfRef::unpinned(9))).contains("(is 3)"));
    assert!(message(|| _ = vec.take(2)).contains("(is 2)"));
    assert!(message(|| _ = vec.swap_take(2)).contains("(is 2)"));
    assert!(message(|| _ = vec.take_tail(3)).contains("(is 3)"));
    assert!(message(|| vec.swap_erase(2)).contains("(is 2)"));
    assert!(message(|| vec.erase(..=2)).contains("out of range"));
    assert!(message(|| vec.erase(start..end)).contains("starts at 2"));
    assert!(message(|| vec.erase(..=usize::MAX)).contains("maximum usize"));
    let past_the_last = (Bound::Excluded(usize::MAX), Bound::Unbounded);
    assert!(message(|| vec.erase(past_the_last)).contains("maximum usize"));
    assert_eq!(message(|| vec.reserve(usize::MAX)), "capacity overflow");
    assert_eq!((keys(&vec), vec.capacity()), (vec![0, 1], 2));
}

#[test]
fn a_full_fixed_vec_says_so() {
    const FULL: &str = "no room in a `FixedVec` of capacity 1";
    let (mut vec, mut other) = (pin!(FixedVec::<SelfRef, 1>::new()), RelocVec::new());
    vec.emplace(SelfRef::new(0));
    other.emplace(SelfRef::new(1));
    assert_eq!(message(|| vec.push(SelfRef::unpinned(9))), FULL);
    assert_eq!(message(|| _ = vec.emplace_at(0, other.take(0))), FULL);
    assert_eq!(message(|| vec.extend([SelfRef::unpinned(9)])), FULL);
    assert_eq!(message(|| vec.extend_from_slice(&other)), FULL);
    assert_eq!(message(|| vec.append(&mut other)), FULL);
    assert_eq!(message(|| vec.resize_with(2, || unreachable!())), FULL);
    assert_eq!(message(|| FixedVec::<u8, 1>::from([1, 2])), FULL);
    assert_eq!((keys(&*vec), keys(&other)), (vec![0], vec![1]));
}
