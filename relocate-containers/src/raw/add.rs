//! Adding elements. A slot counts towards the length only once it is built.

use core::mem::{self, MaybeUninit};
use core::pin::Pin;

use relocate_core::{Init, Relocatable, init, uninitialized_relocate};

use super::RawVec;
use super::bounds::check_insertion;
use super::gap::Gap;
use crate::storage::{Growth, Reserve, Storage};
use crate::{EmplaceError, NoRoom, ReserveError};

impl<T, S: Reserve<T>> RawVec<T, S> {
    #[inline]
    #[track_caller]
    pub(crate) fn emplace(&mut self, init: impl Init<T>) -> Pin<&mut T> {
        let len = self.len;
        self.reserve_one();
        // SAFETY: there is room, and reserving kept the length.
        let Ok(element) = unsafe { self.build_at_end(len, init) };
        element
    }

    #[inline]
    pub(crate) fn try_push(&mut self, value: T) -> Result<(), NoRoom<T>> {
        let value = self.room_for(value)?;
        self.emplace(init::value(value));
        Ok(())
    }

    #[inline]
    pub(crate) fn try_emplace<E, I: Init<T, E>>(
        &mut self,
        init: I,
    ) -> Result<Pin<&mut T>, EmplaceError<E, I>> {
        let init = self.room_for(init)?;
        // SAFETY: there is room.
        unsafe { self.build_at_end(self.len, init) }.map_err(EmplaceError::Failed)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn emplace_at(&mut self, index: usize, init: impl Init<T>) -> Pin<&mut T>
    where
        T: Relocatable,
    {
        let Ok(element) = self.build_at(index, init);
        element
    }

    #[inline]
    #[track_caller]
    pub(crate) fn try_insert(&mut self, index: usize, value: T) -> Result<(), NoRoom<T>>
    where
        T: Relocatable,
    {
        check_insertion(index, self.len);
        let value = self.room_for(value)?;
        self.emplace_at(index, init::value(value));
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn try_emplace_at<E, I: Init<T, E>>(
        &mut self,
        index: usize,
        init: I,
    ) -> Result<Pin<&mut T>, EmplaceError<E, I>>
    where
        T: Relocatable,
    {
        check_insertion(index, self.len);
        let init = self.room_for(init)?;
        self.build_at(index, init).map_err(EmplaceError::Failed)
    }

    /// Like `extend`, for a vector that has just been made.
    #[inline]
    #[track_caller]
    pub(crate) fn collect(&mut self, values: impl Iterator<Item = T>) {
        #[cfg(feature = "alloc")]
        if let Some(mut lent) = self.lend() {
            debug_assert!(lent.vec.is_empty());
            return *lent.vec = values.collect();
        }
        self.emplace_all(values.map(init::value));
    }

    #[inline]
    #[track_caller]
    pub(crate) fn extend(&mut self, values: impl Iterator<Item = T>) {
        // Lending costs more than it saves on a few values.
        #[cfg(feature = "alloc")]
        if let Some(mut lent) = (values.size_hint().0 >= 32).then(|| self.lend()).flatten() {
            return lent.vec.extend(values);
        }
        self.emplace_all(values.map(init::value));
    }

    /// The size hint only chooses how much to reserve once the vector is really full, so a wrong
    /// one cannot overrun it, spill it, or make a `FixedVec` refuse elements that fit.
    #[inline]
    #[track_caller]
    pub(crate) fn emplace_all(&mut self, mut inits: impl Iterator<Item: Init<T>>) {
        loop {
            self.fill_spare(&mut inits);
            if self.spare() != 0 {
                return;
            }
            let Some(init) = inits.next() else { return };
            self.reserve_with(inits.size_hint().0.saturating_add(1), Growth::Amortized);
            // SAFETY: there is room.
            let Ok(_) = unsafe { self.build_at_end(self.len, init) };
        }
    }

    /// Appends `count` elements, after making room for all of them.
    #[inline]
    #[track_caller]
    pub(crate) fn emplace_n<I: Init<T>>(&mut self, count: usize, mut make: impl FnMut() -> I) {
        self.reserve_with(count, Growth::Amortized);
        let mut end = End::of(self);
        for _ in 0..count {
            // SAFETY: there is room for `count`.
            unsafe { end.push(make()) }
        }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn extend_from_slice(&mut self, values: &[T])
    where
        T: Clone,
    {
        /// As arguments the slices are known not to overlap, which turns copies into `memcpy`.
        #[inline]
        fn clone_into<T: Clone>(values: &[T], slots: &mut [MaybeUninit<T>], len: &mut usize) {
            for (slot, value) in slots.iter_mut().zip(values) {
                slot.write(value.clone());
                *len += 1;
            }
        }

        self.reserve(values.len());
        // The loop below is as good for a few bytes, and for words, where it becomes a `memcpy`.
        #[cfg(feature = "alloc")]
        if size_of::<T>() > 8 && size_of_val(values) > 256 && self.extend_by_vec(values) {
            return;
        }
        let mut end = End::of(self);
        // SAFETY: there is room for the values, in slots that hold no element.
        let slots =
            unsafe { core::slice::from_raw_parts_mut(end.first.add(end.len).cast(), values.len()) };
        clone_into(values, slots, &mut end.len);
    }

    #[inline]
    pub(crate) fn try_append<Other: Storage<T>>(
        &mut self,
        other: &mut RawVec<T, Other>,
    ) -> Result<(), ReserveError>
    where
        T: Relocatable,
    {
        self.try_reserve(other.len, Growth::Amortized)?;
        // SAFETY: there is room for all of them.
        unsafe { self.append_tail(other, 0) };
        Ok(())
    }

    /// Moves `other`'s elements from `start` on to our end.
    ///
    /// # Safety
    ///
    /// `start` must be at most `other`'s length, and there must be room.
    #[inline]
    pub(super) unsafe fn append_tail<Other: Storage<T>>(
        &mut self,
        other: &mut RawVec<T, Other>,
        start: usize,
    ) where
        T: Relocatable,
    {
        let count = mem::replace(&mut other.len, start) - start;
        if count == 0 {
            return;
        }
        // SAFETY: `other` has given up these elements, and our slots are vacant.
        unsafe {
            let end = self.as_mut_ptr().add(self.len);
            uninitialized_relocate(other.as_mut_ptr().add(start), end, count);
        }
        self.len += count;
    }

    #[inline]
    #[track_caller]
    fn reserve_one(&mut self) {
        if self.spare() == 0 {
            // SAFETY: all slots are live.
            unsafe { self.storage.grow_one() }
        }
    }

    /// Makes room for one element, or hands back what was meant to become it.
    #[inline]
    fn room_for<V>(&mut self, value: V) -> Result<V, NoRoom<V>> {
        match self.try_reserve(1, Growth::Amortized) {
            Ok(()) => Ok(value),
            Err(cause) => Err(NoRoom { value, cause }),
        }
    }

    /// Builds elements until the iterator ends or the vector is full.
    #[inline]
    fn fill_spare(&mut self, inits: &mut impl Iterator<Item: Init<T>>) {
        let capacity = self.len + self.spare();
        let mut end = End::of(self);
        while end.len < capacity {
            let Some(init) = inits.next() else { break };
            // SAFETY: there is room.
            unsafe { end.push(init) }
        }
    }

    /// # Safety
    ///
    /// `len` must be the length, and below the capacity.
    #[inline]
    unsafe fn build_at_end<E>(
        &mut self,
        len: usize,
        init: impl Init<T, E>,
    ) -> Result<Pin<&mut T>, E> {
        // SAFETY: the slot is vacant, and counts as live only after it is built.
        unsafe {
            let slot = self.as_mut_ptr().add(len);
            init.init(slot)?;
            self.len = len + 1;
            Ok(Pin::new_unchecked(&mut *slot))
        }
    }

    #[inline]
    #[track_caller]
    fn build_at<E>(&mut self, index: usize, init: impl Init<T, E>) -> Result<Pin<&mut T>, E>
    where
        T: Relocatable,
    {
        // SAFETY: the gap describes the vacated slot, and closes it again if the constructor fails
        // or panics.
        unsafe {
            let slot = self.open_slot(index);
            let (first, total) = (slot.sub(index), self.len);
            let gap = Gap { first, start: index, end: index + 1, total, len: &mut self.len };
            init.init(slot)?;
            mem::forget(gap);
            Ok(Pin::new_unchecked(&mut *slot))
        }
    }

    /// Checks `index`, makes room, moves the elements from `index` on up by one, and adds one to
    /// the length.
    ///
    /// # Safety
    ///
    /// The caller must restore the invariant, by filling or closing the slot that this returns.
    #[inline]
    #[track_caller]
    unsafe fn open_slot(&mut self, index: usize) -> *mut T
    where
        T: Relocatable,
    {
        #[cfg(feature = "alloc")]
        if let (false, Some(block)) = (T::SPARSE, self.storage.trivial_block()) {
            let shape = super::Shape::of::<T>();
            // SAFETY: the invariant.
            return unsafe { super::Block::open_slot(&mut self.len, index, block, shape) }.cast();
        }
        let len = self.len;
        check_insertion(index, len);
        self.reserve_one();
        self.len = len + 1;
        // SAFETY: the index is in bounds, and there is a slot beyond the last element.
        unsafe {
            let slot = self.as_mut_ptr().add(index);
            if index != len {
                uninitialized_relocate(slot, slot.add(1), len - index);
            }
            slot
        }
    }
}

/// The end of a vector during a loop of appends. The length is written back on drop, so that the
/// loop need not store it after each element.
///
/// Invariant: the first `len` slots from `first` are live.
struct End<'a, T> {
    first: *mut T,
    len: usize,
    home: &'a mut usize,
}

impl<'a, T> End<'a, T> {
    #[inline]
    fn of<S: Storage<T>>(vec: &'a mut RawVec<T, S>) -> Self {
        Self { first: vec.as_mut_ptr(), len: vec.len, home: &mut vec.len }
    }

    /// # Safety
    ///
    /// `len` must be below the capacity.
    #[inline]
    unsafe fn push(&mut self, init: impl Init<T>) {
        // SAFETY: the slot is vacant, and counts as live only after it is built.
        let Ok(()) = unsafe { init.init(self.first.add(self.len)) };
        self.len += 1;
    }
}

impl<T> Drop for End<'_, T> {
    #[inline]
    fn drop(&mut self) {
        *self.home = self.len;
    }
}
