//! Moving elements around the ring. Nothing here can unwind once an element has moved.

use core::pin::Pin;

use relocate_core::Relocatable;
use relocate_core::slice::Reorder;

use super::RawDeque;
use crate::raw::allocator::Allocator;
use crate::raw::bounds::{check_rotation, check_swap};
use crate::raw::{Mobile, Typed};

impl<T: Relocatable, A: Allocator> RawDeque<T, A> {
    #[inline]
    #[track_caller]
    pub(in crate::deque) fn swap(&mut self, a: usize, b: usize) {
        check_swap(a.max(b), self.len);
        if a != b && size_of::<T>() != 0 {
            // SAFETY: these are two different elements, which stay pinned.
            let [a, b] = [a, b].map(|index| unsafe { Pin::new_unchecked(&mut *self.slot(index)) });
            relocate_core::swap(a, b);
        }
    }

    /// Makes the element at `mid` the first, by moving the shorter side across the vacant slots.
    #[inline]
    #[track_caller]
    pub(in crate::deque) fn rotate(&mut self, mid: usize) {
        let (ring, head, len) = (self.ring(), self.head, self.len);
        check_rotation(mid, len);
        // SAFETY: the vacant slots lie just before the front and just after the back, so either side
        // moves over those and its own. In a full ring it is already in place.
        unsafe {
            if mid <= len - mid {
                ring.move_down(head, &ring, self.position(len), mid);
                self.head = self.position(mid);
            } else {
                self.head = ring.before(head, len - mid);
                ring.move_up(ring.after(head, mid), self.head, len - mid);
            }
        }
    }

    pub(in crate::deque) fn make_contiguous(&mut self) -> Pin<&mut [T]> {
        let ([front, back], ring) = (self.runs(0..self.len), self.ring());
        if !back.is_empty() {
            // The shorter run joins the longer, which leaves the two in the wrong order.
            let (from, to, count) = if back.len() <= front.len() {
                self.head -= back.len();
                (0, self.head, back.len())
            } else {
                (core::mem::take(&mut self.head), back.len(), front.len())
            };
            // SAFETY: the run is live, and moves over the vacant slots between the two and its own.
            unsafe { Typed::NEW.relocate(ring.slot(from), ring.slot(to), count) };
            self.pin_slices(0..self.len).0.rotate_left(back.len());
        }
        self.pin_slices(0..self.len).0
    }

    /// Moves the elements to the start of the buffer, where a vector keeps them.
    pub(super) fn move_to_start(&mut self) {
        self.make_contiguous();
        let (ring, head) = (self.ring(), core::mem::take(&mut self.head));
        // SAFETY: the elements are in one run, and all slots before it are vacant.
        unsafe { Typed::NEW.relocate(ring.slot(head), ring.first, self.len) }
    }
}
