//! Slots whose numbers wrap around.

use core::ptr;

use relocate_core::Relocatable;

use crate::raw::{Mobile, Typed};

/// A view of a buffer in which the first slot follows the last.
///
/// A *position* is a slot's number: below the capacity, or zero if there is no slot. Zero-sized
/// elements all have position zero, so they never wrap and no sum overflows.
pub(super) struct Ring<T> {
    pub(super) first: *mut T,
    pub(super) capacity: usize,
}

impl<T> Ring<T> {
    /// The position `steps` after this one, for at most one turn.
    #[inline]
    pub(super) fn after(&self, position: usize, steps: usize) -> usize {
        if size_of::<T>() == 0 {
            return 0;
        }
        let sum = position + steps;
        if sum >= self.capacity { sum - self.capacity } else { sum }
    }

    /// The position `steps` before this one, for at most one turn.
    #[inline]
    pub(super) fn before(&self, position: usize, steps: usize) -> usize {
        self.after(position, self.capacity - steps)
    }

    /// # Safety
    ///
    /// `position` must be at most the capacity.
    #[inline]
    pub(super) unsafe fn slot(&self, position: usize) -> *mut T {
        // SAFETY: the result is within the buffer, or just past it.
        unsafe { self.first.add(position) }
    }

    /// The `count` slots from `position` on: those before the wrap, and those after it.
    ///
    /// # Safety
    ///
    /// `position` must be a position, and `count` at most the capacity.
    #[inline]
    pub(super) unsafe fn runs(&self, position: usize, count: usize) -> [*mut [T]; 2] {
        let unwrapped = count.min(self.capacity - position);
        // SAFETY: a position is at most the capacity.
        let start = unsafe { self.slot(position) };
        [
            ptr::slice_from_raw_parts_mut(start, unwrapped),
            ptr::slice_from_raw_parts_mut(self.first, count - unwrapped),
        ]
    }

    /// Drops `count` elements in order. If one destructor panics the others still run.
    ///
    /// # Safety
    ///
    /// That many elements from `position` on must be live, and the caller's to drop.
    #[inline]
    pub(super) unsafe fn drop_range(&self, position: usize, count: usize) {
        /// Invariant: the elements are live, and ours to drop.
        struct Doomed<T>(*mut [T]);

        impl<T> Drop for Doomed<T> {
            #[inline]
            fn drop(&mut self) {
                // SAFETY: the elements are live, and nothing else drops them.
                unsafe { self.0.drop_in_place() }
            }
        }

        // SAFETY: live elements start at a position, and fit in the ring.
        let [front, back] = unsafe { self.runs(position, count) };
        drop([Doomed(front), Doomed(back)]);
    }
}

impl<T: Relocatable> Ring<T> {
    /// Relocates `count` elements, the first one first: towards the front, or into another ring.
    ///
    /// # Safety
    ///
    /// That many elements from `from` on must be live and ours. Each target slot from `to` on must
    /// be vacant, or be the slot of its own element or of an earlier one.
    #[inline]
    pub(super) unsafe fn move_down(
        &self,
        mut from: usize,
        target: &Self,
        mut to: usize,
        mut count: usize,
    ) {
        while count != 0 {
            let step = count.min(self.capacity - from).min(target.capacity - to);
            // SAFETY: neither range wraps, and earlier steps have vacated what this one covers.
            unsafe { Typed::NEW.relocate(self.slot(from), target.slot(to), step) };
            (from, to, count) = (self.after(from, step), target.after(to, step), count - step);
        }
    }

    /// Relocates `count` elements towards the back, the last one first.
    ///
    /// # Safety
    ///
    /// That many elements from `from` on must be live and ours. Each target slot from `to` on must
    /// be vacant, or be the slot of its own element or of a later one.
    #[inline]
    pub(super) unsafe fn move_up(&self, from: usize, to: usize, mut count: usize) {
        while count != 0 && size_of::<T>() != 0 {
            let [from_end, to_end] = [from, to].map(|start| self.after(start, count - 1) + 1);
            let step = count.min(from_end).min(to_end);
            // SAFETY: neither range wraps, and earlier steps have vacated what this one covers.
            unsafe {
                Typed::NEW.relocate(self.slot(from_end - step), self.slot(to_end - step), step);
            }
            count -= step;
        }
    }
}
