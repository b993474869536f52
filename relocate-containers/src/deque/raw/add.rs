//! Adding elements. A slot counts as live only once it is built.

use core::pin::Pin;

use relocate_core::{Init, Relocatable};

use super::RawDeque;
use super::gap::Gap;
use crate::raw::Growth;
use crate::raw::allocator::Allocator;
use crate::raw::bounds::{check_insertion, check_split};

impl<T: Relocatable, A: Allocator> RawDeque<T, A> {
    #[inline]
    #[track_caller]
    pub(in crate::deque) fn build_back<E>(
        &mut self,
        init: impl Init<T, E>,
    ) -> Result<Pin<&mut T>, E> {
        let len = self.len;
        self.reserve(1, Growth::Amortized);
        // SAFETY: reserving has left the slot vacant, `init` fills it or leaves it so, and we keep
        // it pinned.
        unsafe {
            let slot = self.slot(len);
            init.init(slot)?;
            self.len = len + 1;
            Ok(Pin::new_unchecked(&mut *slot))
        }
    }

    #[inline]
    #[track_caller]
    pub(in crate::deque) fn build_front<E>(
        &mut self,
        init: impl Init<T, E>,
    ) -> Result<Pin<&mut T>, E> {
        let len = self.len;
        self.reserve(1, Growth::Amortized);
        let head = self.ring().before(self.head, 1);
        // SAFETY: reserving has left the slot vacant, `init` fills it or leaves it so, and we keep
        // it pinned.
        unsafe {
            let slot = self.ring().slot(head);
            init.init(slot)?;
            (self.head, self.len) = (head, len + 1);
            Ok(Pin::new_unchecked(&mut *slot))
        }
    }

    #[inline]
    #[track_caller]
    pub(in crate::deque) fn build_at<E>(
        &mut self,
        index: usize,
        init: impl Init<T, E>,
    ) -> Result<Pin<&mut T>, E> {
        check_insertion(index, self.len);
        self.reserve(1, Growth::Amortized);
        // SAFETY: the index is in bounds and there is room. The gap closes again unless `init` has
        // filled it, and then nothing moves.
        unsafe {
            let mut gap = Gap::open(self, index);
            let slot = gap.deque.slot(index);
            init.init(slot)?;
            gap.start = gap.end;
            Ok(Pin::new_unchecked(&mut *slot))
        }
    }

    #[inline]
    #[track_caller]
    pub(in crate::deque) fn emplace_all(&mut self, mut inits: impl Iterator<Item: Init<T>>) {
        loop {
            // SAFETY: these are the vacant slots, which fit in the ring.
            let [vacant, _] =
                unsafe { self.ring().runs(self.position(self.len), self.capacity() - self.len) };
            // Up to the wrap this is a plain array, which the compiler can fill in wide steps.
            let mut built = Built { count: 0, len: &mut self.len };
            while built.count < vacant.len() {
                let Some(init) = inits.next() else { return };
                // SAFETY: the slot is vacant and follows the last element, and we keep it pinned.
                let Ok(()) = unsafe { init.init(vacant.cast::<T>().add(built.count)) };
                built.count += 1;
            }
            drop(built);

            let Some(init) = inits.next() else { return };
            if self.len == self.capacity() {
                self.reserve(inits.size_hint().0.saturating_add(1), Growth::Amortized);
            }
            let Ok(_) = self.build_back(init);
        }
    }

    /// Moves `other`'s elements from `start` on to our back.
    #[inline]
    #[track_caller]
    pub(in crate::deque) fn append_tail<B: Allocator>(
        &mut self,
        other: &mut RawDeque<T, B>,
        start: usize,
        growth: Growth,
    ) {
        check_split(start, other.len);
        let count = other.len - start;
        self.reserve(count, growth);
        let (from, to) = (other.position(start), self.position(self.len));
        other.len = start;
        // SAFETY: `other` has given up these elements, and reserving has left as many vacant slots.
        unsafe { other.ring().move_down(from, &self.ring(), to, count) };
        self.len += count;
    }
}

/// Counts new elements in a register, and adds them to the length however the loop ends.
struct Built<'a> {
    count: usize,
    len: &'a mut usize,
}

impl Drop for Built<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.len += self.count;
    }
}
