//! Removing elements. Each stops counting as live before its destructor runs.

use core::ops::RangeBounds;
use core::ptr;

use relocate_core::{Init, Relocatable, Unpinned, init, relocate_at, uninitialized_relocate};

use super::RawVec;
use super::bounds::{check_range, check_removal, check_split, check_swap_remove};
use super::gap::Gap;
use crate::storage::{Reserve, Storage};

impl<T, S: Storage<T>> RawVec<T, S> {
    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        if let Some(count) = self.len.checked_sub(len) {
            self.len = len;
            // SAFETY: these were live. If one destructor panics the others still run.
            unsafe {
                ptr::slice_from_raw_parts_mut(self.as_mut_ptr().add(len), count).drop_in_place();
            }
        }
    }
}

impl<T: Relocatable, S: Storage<T>> RawVec<T, S> {
    #[inline]
    #[track_caller]
    pub(crate) fn erase(&mut self, range: impl RangeBounds<usize>) {
        let range = check_range(range, self.len);
        // SAFETY: the range is in bounds. If one destructor panics the others still run, and then
        // the gap closes.
        unsafe { Gap::<T>::at(self, range.start).swallow(range.len()).drop_in_place() }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap_erase(&mut self, index: usize) {
        check_swap_remove(index, self.len);
        // SAFETY: the index is in bounds, and the hole is filled even if the destructor panics.
        unsafe { Hole::<T>::at(self, index).slot.drop_in_place() }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn take(&mut self, index: usize) -> impl Init<T> {
        check_removal(index, self.len);
        // SAFETY: the borrow keeps the index in bounds. The element moves to the slot, where it is
        // pinned again, and nothing here can unwind.
        unsafe {
            init::from_raw(move |slot| {
                relocate_at(Gap::<T>::at(self, index).swallow(1).cast(), slot);
                Ok(())
            })
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap_take(&mut self, index: usize) -> impl Init<T> {
        check_swap_remove(index, self.len);
        // SAFETY: as in `take`.
        unsafe {
            init::from_raw(move |slot| {
                relocate_at(Hole::<T>::at(self, index).slot, slot);
                Ok(())
            })
        }
    }

    /// # Safety
    ///
    /// `slot` must be aligned, valid for writes and vacant. The vector there is pinned.
    #[inline]
    pub(crate) unsafe fn move_all_to(&mut self, slot: *mut Self) {
        // SAFETY: the move leaves `self` vacant, and it is rebuilt before anything can unwind.
        unsafe {
            Self::relocate(self, slot);
            Self::write_empty(self);
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn check_split(&self, at: usize) {
        check_split(at, self.len);
    }

    /// Moves our elements from `at` on to the end of `tail`.
    #[inline]
    #[track_caller]
    pub(crate) fn split_into(&mut self, at: usize, tail: &mut Self)
    where
        S: Reserve<T>,
    {
        self.check_split(at);
        tail.reserve_exact(self.len - at);
        // SAFETY: `at` is in bounds and there is room.
        unsafe { tail.append_tail(self, at) }
    }
}

/// An `Unpin` element may be moved as bytes, whatever its kind and even if it has none.
impl<T: Unpin, S: Storage<T>> RawVec<T, S> {
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: the last element was live, and no longer counts.
        Some(unsafe { self.as_ptr().add(self.len).read() })
    }

    #[inline]
    #[track_caller]
    pub(crate) fn remove(&mut self, index: usize) -> T {
        check_removal(index, self.len);
        // SAFETY: the index is in bounds, and the element is read before it is overwritten.
        unsafe { Gap::<Unpinned<T>>::at(self, index).swallow(1).cast::<T>().read() }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap_remove(&mut self, index: usize) -> T {
        check_swap_remove(index, self.len);
        // SAFETY: the index is in bounds, and the element is read before the hole is filled.
        unsafe { Hole::<Unpinned<T>>::at(self, index).slot.read().0 }
    }
}

/// A slot that is being vacated, and that the last element fills when this is dropped.
///
/// Invariant: `last` is the last element, at index `new_len`, and is live unless it is `slot`.
struct Hole<'a, T: Relocatable> {
    slot: *mut T,
    last: *mut T,
    new_len: usize,
    len: &'a mut usize,
}

impl<'a, T: Relocatable> Hole<'a, T> {
    /// # Safety
    ///
    /// `index` must be below the length. `T` must be `U`, or `Unpinned<U>`. The caller must vacate
    /// the slot, and must not forget the hole.
    #[inline]
    unsafe fn at<U, S: Storage<U>>(vec: &'a mut RawVec<U, S>, index: usize) -> Self {
        let (first, new_len) = (vec.as_mut_ptr().cast::<T>(), vec.len - 1);
        // SAFETY: both indices are below the length.
        unsafe {
            Self { slot: first.add(index), last: first.add(new_len), new_len, len: &mut vec.len }
        }
    }
}

impl<T: Relocatable> Drop for Hole<'_, T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the invariant. If the two are one slot, nothing happens.
        unsafe { uninitialized_relocate(self.last, self.slot, 1) }
        // Stored last, the length stays in a register for whatever follows.
        *self.len = self.new_len;
    }
}
