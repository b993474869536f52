//! Index checks, worded as `Vec`'s are. The panics are not generic, so they are compiled once.

use core::ops::{Bound, Range, RangeBounds};

/// Each check has a panic function of its own, which spares every call site an argument.
macro_rules! index_checks {
    ($($name:ident: $what:literal $relation:tt len;)*) => {$(
        #[inline]
        #[track_caller]
        pub(crate) fn $name(index: usize, len: usize) {
            #[cold]
            #[track_caller]
            fn fail(len: usize, index: usize) -> ! {
                panic!("{} index (is {index}) should be {} len (is {len})", $what, stringify!($relation))
            }
            if index $relation len {} else { fail(len, index) }
        }
    )*};
}

index_checks! {
    check_insertion: "insertion" <= len;
    check_split: "`at` split" <= len;
    check_removal: "removal" < len;
    check_swap_remove: "swap_remove" < len;
}

#[cfg(feature = "alloc")]
index_checks! {
    check_rotation: "rotation" <= len;
    check_swap: "swap" < len;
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
