//! Removing elements. Each stops counting as live before its destructor runs.

use core::ops::RangeBounds;

use relocate_core::{Init, Relocatable, Unpinned, init};

use super::RawVec;
use super::gap::{Gap, Hole};
use crate::raw::bounds::{check_range, check_removal, check_split, check_swap_remove};
use crate::raw::storage::{Resize, Slots, Value};
use crate::raw::{Element, Mobile, Typed};

impl<S: Slots> RawVec<S> {
    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        if let Some(count) = self.len.checked_sub(len) {
            self.len = len;
            // SAFETY: these were live. If one destructor panics the others still run.
            unsafe { self.element().drop_range(self.slot(len), count) }
        }
    }
}

impl<S: Slots<Element: Mobile>> RawVec<S> {
    #[inline]
    #[track_caller]
    pub(crate) fn erase(&mut self, range: impl RangeBounds<usize>) {
        let (range, element) = (check_range(range, self.len), self.element());
        let count = range.end - range.start;
        // SAFETY: the range is in bounds. If one destructor panics the others still run, and then
        // the gap closes.
        unsafe { element.drop_range(Gap::at(self, range.start, element).swallow(count), count) }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap_erase(&mut self, index: usize) {
        check_swap_remove(index, self.len);
        let element = self.element();
        // SAFETY: the index is in bounds, and the hole is filled even if the destructor panics.
        unsafe { element.drop_range(Hole::at(self, index, element).slot, 1) }
    }

    /// Like `swap_erase`, by a call that gets no pointer to the vector. A caller that has a faster
    /// way for most elements can then keep the vector in registers.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    #[track_caller]
    pub(crate) fn swap_erase_by_call(&mut self, index: usize) {
        /// # Safety
        ///
        /// As for [`Hole::among`].
        #[inline(never)]
        unsafe fn erase<E: Mobile>(first: *mut E::Value, mut len: usize, index: usize, element: E) {
            // SAFETY: the element is live, and the hole is filled even if its destructor panics.
            unsafe { element.drop_range(Hole::among(first, &mut len, index, element).slot, 1) }
        }

        check_swap_remove(index, self.len);
        self.len -= 1;
        // SAFETY: the index is below the old length, and the new one is right however this ends.
        unsafe { erase(self.as_mut_ptr(), self.len + 1, index, self.element()) }
    }

    /// Relocates an element to `target`, and the later ones down.
    ///
    /// # Safety
    ///
    /// `index` must be below the length. `target` must be a vacant slot elsewhere, and the caller
    /// must keep the element pinned there.
    #[inline]
    pub(crate) unsafe fn move_out(&mut self, index: usize, target: *mut Value<S>) {
        let element = self.element();
        // SAFETY: the element is live, and has left the gap by the time that closes.
        unsafe { element.relocate_one(Gap::at(self, index, element).swallow(1), target) }
    }

    /// Relocates an element to `target`, and the last one into its place.
    ///
    /// # Safety
    ///
    /// As for [`move_out`](Self::move_out).
    #[inline(always)]
    pub(crate) unsafe fn swap_move_out(&mut self, index: usize, target: *mut Value<S>) {
        let element = self.element();
        // SAFETY: the element is live, and has left the hole by the time that is filled.
        unsafe { element.relocate_one(Hole::at(self, index, element).slot, target) }
    }
}

impl<T: Relocatable, S: Slots<Element = Typed<T>>> RawVec<S> {
    #[inline]
    #[track_caller]
    pub(crate) fn take(&mut self, index: usize) -> impl Init<T> {
        check_removal(index, self.len);
        // SAFETY: the borrow keeps the index in bounds. The element moves to the slot, where it is
        // pinned again, and nothing here can unwind.
        unsafe {
            init::from_raw(move |slot| {
                self.move_out(index, slot);
                Ok(())
            })
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap_take(&mut self, index: usize) -> impl Init<T> {
        check_swap_remove(index, self.len);
        // SAFETY: the borrow keeps the index in bounds. The element moves to the slot, where it is
        // pinned again, and nothing here can unwind.
        unsafe {
            init::from_raw(move |slot| {
                self.swap_move_out(index, slot);
                Ok(())
            })
        }
    }

    /// Moves our elements from `at` on to the end of `tail`.
    #[inline]
    #[track_caller]
    pub(crate) fn split_into(&mut self, at: usize, tail: &mut Self)
    where
        S: Resize,
    {
        check_split(at, self.len);
        tail.reserve_exact(self.len - at);
        // SAFETY: both hold `T`s, `at` is in bounds, and there is room.
        unsafe { tail.append_tail(self, at) }
    }
}

/// An `Unpin` element may be moved as bytes, whatever its kind and even if it has none.
impl<T: Unpin, S: Slots<Element = Typed<T>>> RawVec<S> {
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
        // SAFETY: the index is in bounds, and the element is read before the gap closes.
        unsafe { Gap::at(self, index, Typed::<Unpinned<T>>::NEW).swallow(1).read().0 }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap_remove(&mut self, index: usize) -> T {
        check_swap_remove(index, self.len);
        // SAFETY: the index is in bounds, and the element is read before the hole is filled.
        unsafe { Hole::at(self, index, Typed::<Unpinned<T>>::NEW).slot.read().0 }
    }
}
