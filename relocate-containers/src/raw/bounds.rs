//! Index checks, worded as `Vec`'s are. The panics are not generic, so they are compiled once.

use core::ops::{Bound, Range, RangeBounds};

/// What an index is for.
#[derive(Clone, Copy)]
pub(crate) enum Operation {
    Insertion,
    Split,
    Removal,
    SwapRemove,
}

/// Panics unless `index` names an element.
#[inline]
#[track_caller]
pub(crate) fn check_element(operation: Operation, index: usize, len: usize) {
    if index >= len {
        out_of_bounds(len, index, operation);
    }
}

/// Panics unless `index` names an element or the end.
#[inline]
#[track_caller]
pub(crate) fn check_position(operation: Operation, index: usize, len: usize) {
    if index > len {
        out_of_bounds(len, index, operation);
    }
}

/// Panics as slicing does unless `range` lies within `0..len`.
#[inline]
#[track_caller]
pub(crate) fn check_range(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    const OVERFLOW: &str = "attempted to index past maximum usize";
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(start) => start.checked_add(1).expect(OVERFLOW),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(end) => end.checked_add(1).expect(OVERFLOW),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    let _ = &[(); usize::MAX][..len][start..end];
    start..end
}

#[cold]
#[track_caller]
fn out_of_bounds(len: usize, index: usize, operation: Operation) -> ! {
    let (name, relation) = match operation {
        Operation::Insertion => ("insertion", "<="),
        Operation::Split => ("`at` split", "<="),
        Operation::Removal => ("removal", "<"),
        Operation::SwapRemove => ("swap_remove", "<"),
    };
    panic!("{name} index (is {index}) should be {relation} len (is {len})")
}
