//! Indexing, splitting and iteration, which ask nothing of the elements.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use relocate_core::prelude::*;
use relocate_core::slice;
use test_support::{Element, SelfRef, keys};

use crate::subjects::build;

#[test]
fn indexing_follows_slices() {
    let mut elements = build::<SelfRef>(&[0, 1, 2, 3]);
    let mut slice = elements.as_pin_slice();
    assert_eq!(slice.get_pin(3).unwrap().key(), 3);
    assert_eq!(keys(&*slice.get_pin(1..3).unwrap()), [1, 2]);
    assert_eq!(keys(&*slice.index_pin(4..)), [0; 0]);
    assert!(slice.get_pin(4).is_none() && slice.get_pin(..=4).is_none());
    assert_eq!((slice.first_pin().unwrap().key(), slice.last_pin().unwrap().key()), (0, 3));
    assert!(
        slice.index_pin(..0).first_pin().is_none() && slice.index_pin(4..).last_pin().is_none()
    );

    slice.index_pin(1).set(SelfRef::unpinned(9));
    assert!(slice.iter_pin().rev().map(|element| element.key()).eq([3, 2, 9, 0]));
}

#[test]
fn the_parts_of_a_split_are_usable_together() {
    let mut elements = build::<SelfRef>(&[0, 1, 2, 3, 4]);
    let mut slice = elements.as_pin_slice();
    let (mut before, at, mut after) = slice.split_around_pin(2);
    relocate_core::swap(at, after.index_pin(1));
    before.swap_ranges(after);
    assert_eq!(keys(&elements), [3, 2, 4, 0, 1]);
}

#[test]
fn the_functions_outlive_the_pin_that_they_are_given() {
    fn second_and_last<T>(slice: Pin<&mut [T]>) -> [Pin<&mut T>; 2] {
        let last = slice.len() - 3;
        let (front, back) = slice::split_at_pin(slice, 2);
        [slice::index_pin(front, 1), slice::get_pin(back, last).unwrap()]
    }
    let mut elements = build::<SelfRef>(&[0, 1, 2, 3]);
    let [second, last] = second_and_last(elements.as_pin_slice());
    relocate_core::swap(second, last);
    assert_eq!(keys(&elements), [0, 3, 2, 1]);
}

#[test]
fn elements_need_not_be_relocatable() {
    let mut tasks = pin!([1, 2].map(|n| async move { n * 10 }));
    let mut context = Context::from_waker(Waker::noop());
    assert_eq!(tasks.index_pin(1).poll(&mut context), Poll::Ready(20));
    assert_eq!(tasks.iter_pin().next().unwrap().poll(&mut context), Poll::Ready(10));
}
