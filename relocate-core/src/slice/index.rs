//! Bounds checks that need only the length.
//!
//! Indexing the elements themselves would form a shared reference over all of them. That counts as
//! a read, and ends the borrows that a suspended future holds of itself.

use core::error::Error;
use core::ops::{
    Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive,
};
use core::{fmt, ptr};

/// What selects a part of a pinned slice: a `usize`, or any range of them. It is
/// [`SliceIndex`](core::slice::SliceIndex) for pinned elements, and is sealed.
#[diagnostic::on_unimplemented(
    message = "a pinned slice cannot be indexed by `{Self}`",
    label = "expected a `usize`, or a range of them"
)]
pub trait PinIndex<T>: Span {
    /// `T` for a position, and `[T]` for a range.
    type Output: ?Sized;

    /// The `len` elements at `start`, as an `Output`.
    #[doc(hidden)]
    fn part(start: *mut T, len: usize) -> *mut Self::Output;
}

/// The positions that an index covers. Both methods return a range within `0..len`, of length one
/// for a `usize`.
pub trait Span {
    fn checked_span(self, len: usize) -> Option<Range<usize>>;

    /// Panics as indexing does.
    fn span(self, len: usize) -> Range<usize>;
}

/// A slice with the same bounds as any other of this length, and no bytes.
#[inline]
pub(super) fn blanks(len: usize) -> &'static [()] {
    &[(); usize::MAX][..len]
}

/// Why [`get_disjoint_pin`](super::SliceMut::get_disjoint_pin) lent nothing.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum DisjointError {
    /// An index is out of bounds.
    IndexOutOfBounds,
    /// Two indices overlap.
    OverlappingIndices,
}

impl fmt::Display for DisjointError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::IndexOutOfBounds => "an index is out of bounds",
            Self::OverlappingIndices => "two indices overlap",
        })
    }
}

impl Error for DisjointError {}

/// The span of each index. They lie within `0..len`, and no position is in two of them.
#[inline]
pub(super) fn disjoint_spans<const N: usize>(
    indices: [impl Span; N],
    len: usize,
) -> Result<[Range<usize>; N], DisjointError> {
    let mut spans = [const { 0..0 }; N];
    for (at, index) in indices.into_iter().enumerate() {
        let span = index.checked_span(len).ok_or(DisjointError::IndexOutOfBounds)?;
        if spans[..at].iter().any(|other| other.start < span.end && span.start < other.end) {
            return Err(DisjointError::OverlappingIndices);
        }
        spans[at] = span;
    }
    Ok(spans)
}

impl<T> PinIndex<T> for usize {
    type Output = T;

    #[inline]
    fn part(start: *mut T, _: usize) -> *mut T {
        start
    }
}

impl Span for usize {
    #[inline]
    fn checked_span(self, len: usize) -> Option<Range<usize>> {
        (self < len).then(|| self..self + 1)
    }

    #[inline]
    #[track_caller]
    fn span(self, len: usize) -> Range<usize> {
        let () = blanks(len)[self];
        self..self + 1
    }
}

/// The first position of a range. It wraps only for a range that is out of bounds.
#[inline]
fn start_of(range: &impl RangeBounds<usize>) -> usize {
    match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(start) => start.wrapping_add(1),
        Bound::Unbounded => 0,
    }
}

macro_rules! ranges {
    ($($range:ty),*) => {$(
        impl<T> PinIndex<T> for $range {
            type Output = [T];

            #[inline]
            fn part(start: *mut T, len: usize) -> *mut [T] {
                ptr::slice_from_raw_parts_mut(start, len)
            }
        }

        impl Span for $range {
            #[inline]
            fn checked_span(self, len: usize) -> Option<Range<usize>> {
                let start = start_of(&self);
                blanks(len).get(self).map(|part| start..start + part.len())
            }

            #[inline]
            #[track_caller]
            fn span(self, len: usize) -> Range<usize> {
                let start = start_of(&self);
                let part = &blanks(len)[self];
                start..start + part.len()
            }
        }
    )*};
}

ranges! {
    Range<usize>, RangeFrom<usize>, RangeFull, RangeInclusive<usize>, RangeTo<usize>,
    RangeToInclusive<usize>, (Bound<usize>, Bound<usize>)
}
