//! A bad index panics at the caller's line, before anything moves.

use std::pin::pin;

use relocate_containers::FixedVec;
use relocate_core::prelude::*;
use test_support::{Element, Empty, keys, ledger, panic_here, panic_message};

use crate::subjects::build;

/// The message of the panic in `body`, which must move nothing and point at the calling line.
#[track_caller]
fn message(body: impl FnOnce()) -> String {
    let (text, counts) = panic_here(body);
    assert_eq!(counts, ledger::Counts::default());
    text
}

fn of_std(body: impl FnOnce(&mut [u8])) -> String {
    panic_message(|| body(&mut [0; 3]))
}

for_each_path!(as_slices_do, or under Miri: trivial Plain, custom Node);
fn as_slices_do<T: Element>() {
    let (mut vec, mut other) = (build::<T>(&[2, 0, 1]), build::<T>(&[7]));
    let before = keys(&vec);
    let (past_the_end, unequal) =
        (of_std(|s| s.swap(0, 3)), of_std(|s| s.swap_with_slice(&mut [])));
    assert_eq!(message(|| vec.swap(0, 3)), past_the_end);
    assert_eq!(message(|| vec.swap(3, 3)), past_the_end);
    assert_eq!(message(|| vec.swap_ranges(other.as_pin_slice())), unequal);
    assert!(message(|| vec.rotate_left(4)).contains("mid <= "));
    assert!(message(|| vec.rotate_right(4)).contains("k <= "));
    assert_eq!(message(|| _ = vec.select_nth_unstable(3)), past_the_end);
    assert_eq!(message(|| _ = vec.select_nth_unstable_by(3, T::cmp)), past_the_end);
    assert_eq!(message(|| _ = vec.select_nth_unstable_by_key(3, T::key)), past_the_end);

    let mut slice = vec.as_pin_slice();
    assert_eq!(message(|| _ = slice.select_nth_unstable(3)), past_the_end);
    assert_eq!(message(|| _ = slice.index_pin(3)), past_the_end);
    assert_eq!(message(|| _ = slice.index_pin(1..4)), of_std(|s| _ = &s[1..4]));
    assert_eq!(message(|| _ = slice.split_at_pin(4)), of_std(|s| _ = s.split_at(4)));
    assert_eq!(message(|| _ = slice.split_around_pin(3)), past_the_end);
    assert_eq!(keys(&vec), before);
}

#[test]
fn zero_sized_elements_are_checked_too() {
    as_slices_do::<Empty>();
}

#[test]
fn the_length_is_the_limit_and_not_the_capacity() {
    let mut vec = pin!(FixedVec::<u8, 8>::new());
    assert!(message(|| vec.swap(0, 0)).contains("the len is 0"));
    assert!(message(|| vec.rotate_right(1)).contains("k <= "));
    assert!(message(|| _ = vec.select_nth_unstable(0)).contains("the len is 0"));
}
