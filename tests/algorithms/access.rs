//! Indexing, splitting and iteration, which ask nothing of the elements.

use std::ops::Bound;
use std::pin::{Pin, pin};

use relocate_containers::FixedVec;
use relocate_core::prelude::*;
use relocate_core::slice::{self, DisjointError};
use test_support::{Element, SelfRef, Task, counter, keys};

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
fn a_vector_has_what_a_slice_has() {
    let mut heap = build::<SelfRef>(&[0, 1, 2, 3]);
    heap.get_pin(1..).unwrap().reverse();
    let (mut front, back) = heap.split_at_pin(2);
    front.swap_ranges(back);
    assert_eq!(keys(&*heap.index_pin(..3)), [2, 1, 0]);

    let mut inline = pin!(FixedVec::<_, 8>::from([1, 2, 3]));
    inline.index_pin(1..).reverse();
    assert_eq!(*inline.split_around_pin(1).1, 3);
    assert!(inline.get_pin(..4).is_none());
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

/// Only Miri can tell whether a future's borrow of itself has ended.
fn check_futures(mut tasks: impl SliceMut<Item: Task>) {
    for round in 0..2 {
        let mut polls = 9 * round..;
        let mut check = |steps: [u32; 2]| assert_eq!(steps, [polls.next().unwrap() + 1; 2]);
        check([tasks.first_pin().unwrap().step(), tasks.last_pin().unwrap().step()]);
        check([0, 1].map(|index| tasks.get_pin(index).unwrap().step()));
        check([0, 1].map(|index| tasks.index_pin(index).step()));
        check([0, 1].map(|index| tasks.get_pin(index..).unwrap().index_pin(0).step()));
        check([0, 1].map(|index| tasks.index_pin(..=index).last_pin().unwrap().step()));
        check(tasks.get_disjoint_pin([1, 0]).unwrap().map(Task::step));
        let mut each = tasks.iter_pin();
        assert_eq!(each.len(), 2);
        check([each.next_back().unwrap().step(), each.next().unwrap().step()]);
        let (mut front, mut back) = tasks.split_at_pin(1);
        check([front.index_pin(0).step(), back.index_pin(0).step()]);
        let (_, first, mut rest) = tasks.split_around_pin(0);
        check([first.step(), rest.index_pin(0).step()]);
    }
}

#[test]
fn futures_keep_their_borrows_of_themselves() {
    check_futures(pin!([counter(), counter()]));
    check_futures(pin!([counter(), counter()]).as_pin_slice());
    check_futures(Box::pin([counter(), counter()]));
    check_futures(Box::into_pin(Box::<[_]>::from([counter(), counter()])));
}

#[test]
fn every_sort_of_range_selects_what_it_does_in_a_slice() {
    let (plain, mut pinned) = ([0, 1, 2], pin!([0, 1, 2]));
    macro_rules! check {
        ($($range:expr),*) => {$(
            assert_eq!(pinned.get_pin($range).as_deref(), plain.get($range), "{:?}", $range);
        )*};
    }
    let ends = [0, 1, 2, 3, 4, usize::MAX];
    for (start, end) in ends.into_iter().flat_map(|start| ends.map(|end| (start, end))) {
        check!(start..end, start..=end, start.., ..end, ..=end, ..);
        check!((Bound::Excluded(start), Bound::Included(end)));
    }
    let mut exhausted = 1..=1;
    exhausted.next();
    check!(exhausted.clone());
}

#[test]
fn disjoint_parts_are_usable_together() {
    let mut elements = build::<SelfRef>(&[0, 1, 2, 3, 4]);
    let [last, first] = elements.get_disjoint_pin([4, 0]).unwrap();
    relocate_core::swap(first, last);
    let mut slice = elements.as_pin_slice();
    let [mut front, back] = slice.get_disjoint_pin([0..2, 2..4]).unwrap();
    front.swap_ranges(back);
    assert_eq!(keys(&elements), [2, 3, 4, 1, 0]);

    let mut inline = pin!(FixedVec::<_, 8>::from([1, 2]));
    assert_eq!(inline.get_disjoint_pin([1, 0]).unwrap().map(|number| *number), [2, 1]);
    assert_eq!(inline.get_disjoint_pin([0, 2]), Err(DisjointError::IndexOutOfBounds));
    let error = pin!([(); 3]).get_disjoint_pin([0, 1, 0]).unwrap_err();
    assert_eq!(error.to_string(), "two indices overlap");
}

#[test]
fn disjoint_ranges_are_those_that_share_no_position() {
    let mut numbers = pin!([0, 1, 2]);
    for digits in test_support::sizes(0..625, &[64, 135, 415, 440]) {
        let [a, b, c, d] = [1, 5, 25, 125].map(|place| digits / place % 5);
        let expected = if a > b || c > d || b.max(d) > 3 {
            Err(DisjointError::IndexOutOfBounds)
        } else if a < d && c < b {
            Err(DisjointError::OverlappingIndices)
        } else {
            Ok([a..b, c..d].map(Vec::from_iter))
        };
        let parts = numbers.get_disjoint_pin([a..b, c..d]);
        assert_eq!(parts.map(|parts| parts.map(|part| part.to_vec())), expected);
    }
}

#[test]
fn the_iterator_skips_from_both_ends() {
    let mut numbers = pin!([0, 1, 2, 3, 4, 5]);
    let mut each = numbers.iter_pin();
    assert_eq!((*each.nth(1).unwrap(), *each.nth_back(1).unwrap()), (1, 4));
    assert_eq!(format!("{each:?}"), "IterPin([2, 3])");
    assert!(each.nth(2).is_none() && each.as_slice().is_empty() && each.next_back().is_none());
}
