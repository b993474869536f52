use core::ptr;

use relocate_core::{Relocatable, uninitialized_relocate};

use super::RawVec;
use crate::storage::Storage;

/// A vector with a run of vacant slots in the middle, which it closes when dropped.
///
/// ```text
/// | live | vacant | live |
/// 0     start    end   total
/// ```
///
/// Invariant: the slots from `first` are as drawn. The vector's own length is stale until the
/// drop, so a gap may be forgotten only if it has been filled and that length is `total`, or if
/// that length is at most `start` and `T` is `Unpin`.
pub(super) struct Gap<'a, T: Relocatable> {
    pub(super) first: *mut T,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) total: usize,
    pub(super) len: &'a mut usize,
}

impl<'a, T: Relocatable> Gap<'a, T> {
    /// An empty gap before the element at `index`.
    ///
    /// # Safety
    ///
    /// `index` must be at most the length. `T` must be `U`, or `Unpinned<U>`.
    #[inline]
    pub(super) unsafe fn at<U, S: Storage<U>>(vec: &'a mut RawVec<U, S>, index: usize) -> Self {
        let first = vec.as_mut_ptr().cast();
        Self { first, start: index, end: index, total: vec.len, len: &mut vec.len }
    }

    /// Widens the gap over the next `count` elements, which the caller must then drop or move out.
    ///
    /// # Safety
    ///
    /// There must be that many elements after the gap.
    #[inline]
    pub(super) unsafe fn swallow(&mut self, count: usize) -> *mut [T] {
        // SAFETY: `end` is at most `total`.
        let next = unsafe { self.first.add(self.end) };
        self.end += count;
        ptr::slice_from_raw_parts_mut(next, count)
    }
}

impl<T: Relocatable> Drop for Gap<'_, T> {
    #[inline]
    fn drop(&mut self) {
        let tail = self.total - self.end;
        if tail != 0 && self.start != self.end {
            // SAFETY: the invariant. The tail moves down over vacant slots and its own.
            unsafe {
                uninitialized_relocate(self.first.add(self.end), self.first.add(self.start), tail);
            }
        }
        *self.len = self.start + tail;
    }
}
