use core::fmt;
use core::iter::FusedIterator;
use core::ops::{Range, RangeBounds};

use relocate_core::Relocatable;

use super::RawDeque;
use super::gap::Gap;
use crate::raw::allocator::{Allocator, Global};
use crate::raw::bounds::check_range;

/// Moves a range of elements out of a deque. Made by [`drain`](crate::RelocDeque::drain).
///
/// Forgetting it leaks the range and what follows it, which is why `T` must be [`Unpin`].
pub struct Drain<'a, T: Relocatable + Unpin, A: Allocator = Global> {
    /// Invariant: the elements at these indices are live and ours, and lie within the gap.
    unread: Range<usize>,
    gap: Gap<'a, T, A>,
}

impl<'a, T: Relocatable + Unpin, A: Allocator> Drain<'a, T, A> {
    #[inline]
    #[track_caller]
    pub(in crate::deque) fn new(
        deque: &'a mut RawDeque<T, A>,
        range: impl RangeBounds<usize>,
    ) -> Self {
        let unread = check_range(range, deque.len);
        // SAFETY: the range is in bounds, and we yield or drop each element in it.
        let gap = unsafe { Gap::over(deque, unread.start, unread.end) };
        // Now the gap may be forgotten.
        gap.deque.len = unread.start;
        Self { unread, gap }
    }
}

impl<T: Relocatable + Unpin, A: Allocator> Iterator for Drain<'_, T, A> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        // SAFETY: the element is live and `Unpin`, and has just left the range.
        self.unread.next().map(|index| unsafe { self.gap.deque.slot(index).read() })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.unread.size_hint()
    }
}

impl<T: Relocatable + Unpin, A: Allocator> DoubleEndedIterator for Drain<'_, T, A> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        // SAFETY: the element is live and `Unpin`, and has just left the range.
        self.unread.next_back().map(|index| unsafe { self.gap.deque.slot(index).read() })
    }
}

impl<T: Relocatable + Unpin, A: Allocator> ExactSizeIterator for Drain<'_, T, A> {}

impl<T: Relocatable + Unpin, A: Allocator> FusedIterator for Drain<'_, T, A> {}

impl<T: Relocatable + Unpin, A: Allocator> Drop for Drain<'_, T, A> {
    #[inline]
    fn drop(&mut self) {
        let deque = &self.gap.deque;
        // SAFETY: the unread elements are live and ours. The gap closes afterwards, also on a panic.
        unsafe { deque.ring().drop_range(deque.position(self.unread.start), self.unread.len()) }
    }
}

impl<T: Relocatable + Unpin + fmt::Debug, A: Allocator> fmt::Debug for Drain<'_, T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: the unread elements are live and ours.
        let unread = self.unread.clone().map(|index| unsafe { &*self.gap.deque.slot(index) });
        f.write_str("Drain(")?;
        f.debug_list().entries(unread).finish()?;
        f.write_str(")")
    }
}
