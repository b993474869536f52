use core::ops::RangeBounds;

use relocate_core::Unpinned;

use super::RawVec;
use super::gap::Gap;
use super::unread::{Unread, by_value_iterator};
use crate::raw::Typed;
use crate::raw::bounds::check_range;
use crate::storage::Storage;

/// Moves a range of elements out of a vector. Made by [`Vector::drain`](crate::Vector::drain).
///
/// Forgetting it leaks the range and what follows it, which is why `T` must be [`Unpin`].
pub struct Drain<'a, T: Unpin> {
    /// Invariant: these are live and ours, and lie within the gap.
    unread: Unread,
    gap: Gap<'a, Typed<Unpinned<T>>>,
}

// SAFETY: it acts as a `&mut` to the vector's elements and length, and hands out `T`.
unsafe impl<T: Unpin + Send> Send for Drain<'_, T> {}
// SAFETY: a shared reference to it gives only `&T`.
unsafe impl<T: Unpin + Sync> Sync for Drain<'_, T> {}

impl<'a, T: Unpin> Drain<'a, T> {
    #[inline]
    #[track_caller]
    pub(crate) fn new<S: Storage<T>>(
        vec: &'a mut RawVec<S>,
        range: impl RangeBounds<usize>,
    ) -> Self {
        let range = check_range(range, vec.len);
        // SAFETY: the range is in bounds, and a byte copy moves an `Unpin` element.
        let mut gap = unsafe { Gap::at(vec, range.start, Typed::NEW) };
        gap.end = range.end;
        // Now the gap may be forgotten.
        *gap.len = range.start;
        Self { unread: Unread(range), gap }
    }

    #[inline]
    fn first(&self) -> *const T {
        self.gap.first.cast()
    }

    #[inline]
    fn first_mut(&mut self) -> *mut T {
        self.gap.first.cast()
    }
}

by_value_iterator!([T: Unpin] Drain Drain<'_, T>);
