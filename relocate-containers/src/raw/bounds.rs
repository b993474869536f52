//! Index checks, worded as `Vec`'s are. The panics are not generic, so they are compiled once.

use core::ops::{Bound, Range, RangeBounds};

/// Panics unless `index` names an element.
#[inline]
#[track_caller]
pub(crate) fn check_element(operation: &'static str, index: usize, len: usize) {
    if index >= len {
        out_of_bounds(operation, index, "<", len);
    }
}

/// Panics unless `index` names an element or the end.
#[inline]
#[track_caller]
pub(crate) fn check_position(operation: &'static str, index: usize, len: usize) {
    if index > len {
        out_of_bounds(operation, index, "<=", len);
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
fn out_of_bounds(operation: &str, index: usize, relation: &str, len: usize) -> ! {
    panic!("{operation} index (is {index}) should be {relation} len (is {len})")
}
