//! Reaching and finding elements.

use core::cmp::Ordering;
use core::ops::RangeBounds;
use core::pin::Pin;

use relocate_core::slice;

use super::{Iter, IterMut, IterPin, RelocDeque, Wrapped};
use crate::allocator::Allocator;
use crate::bounds::UnpinElement;
use crate::raw::bounds::check_range;

impl<T, A: Allocator> RelocDeque<T, A> {
    /// The element `index` places from the front, if there is one.
    #[inline]
    #[must_use]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.raw.get(index)
    }

    /// Like [`get`](Self::get), to change the element in place.
    #[inline]
    pub fn get_pin(&mut self, index: usize) -> Option<Pin<&mut T>> {
        self.raw.get_pin(index)
    }

    /// Like [`get_pin`](Self::get_pin), with a plain reference.
    #[inline]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T>
    where
        T: UnpinElement,
    {
        self.get_pin(index).map(Pin::get_mut)
    }

    /// The first element, if there is one.
    #[inline]
    #[must_use]
    pub fn front(&self) -> Option<&T> {
        self.get(0)
    }

    /// Like [`front`](Self::front), to change the element in place.
    #[inline]
    pub fn front_pin(&mut self) -> Option<Pin<&mut T>> {
        self.get_pin(0)
    }

    /// Like [`front_pin`](Self::front_pin), with a plain reference.
    #[inline]
    pub fn front_mut(&mut self) -> Option<&mut T>
    where
        T: UnpinElement,
    {
        self.get_mut(0)
    }

    /// The last element, if there is one.
    #[inline]
    #[must_use]
    pub fn back(&self) -> Option<&T> {
        self.get(self.len().checked_sub(1)?)
    }

    /// Like [`back`](Self::back), to change the element in place.
    #[inline]
    pub fn back_pin(&mut self) -> Option<Pin<&mut T>> {
        self.get_pin(self.len().checked_sub(1)?)
    }

    /// Like [`back_pin`](Self::back_pin), with a plain reference.
    #[inline]
    pub fn back_mut(&mut self) -> Option<&mut T>
    where
        T: UnpinElement,
    {
        self.back_pin().map(Pin::get_mut)
    }

    /// The elements in order: those before the ring wraps around, and those after. The first slice
    /// is empty only if the deque is.
    #[inline]
    #[must_use]
    pub fn as_slices(&self) -> (&[T], &[T]) {
        self.raw.slices(0..self.len())
    }

    /// Like [`as_slices`](Self::as_slices), to change the elements in place.
    #[inline]
    pub fn as_pin_slices(&mut self) -> (Pin<&mut [T]>, Pin<&mut [T]>) {
        self.raw.pin_slices(0..self.len())
    }

    /// Like [`as_pin_slices`](Self::as_pin_slices), with plain slices.
    #[inline]
    pub fn as_mut_slices(&mut self) -> (&mut [T], &mut [T])
    where
        T: UnpinElement,
    {
        let (front, back) = self.as_pin_slices();
        (front.get_mut(), back.get_mut())
    }

    /// The elements, from front to back.
    #[inline]
    pub fn iter(&self) -> Iter<'_, T> {
        self.range(..)
    }

    /// Like [`iter`](Self::iter), to change the elements in place.
    #[inline]
    pub fn iter_pin(&mut self) -> IterPin<'_, T> {
        self.range_pin(..)
    }

    /// Like [`iter_pin`](Self::iter_pin), with plain references.
    #[inline]
    pub fn iter_mut(&mut self) -> IterMut<'_, T>
    where
        T: UnpinElement,
    {
        self.range_mut(..)
    }

    /// The elements in `range`, from front to back.
    ///
    /// # Panics
    ///
    /// Panics if the range is out of bounds.
    #[inline]
    #[track_caller]
    pub fn range(&self, range: impl RangeBounds<usize>) -> Iter<'_, T> {
        Wrapped::new(self.raw.slices(check_range(range, self.len())), <[T]>::iter)
    }

    /// Like [`range`](Self::range), to change the elements in place.
    #[inline]
    #[track_caller]
    pub fn range_pin(&mut self, range: impl RangeBounds<usize>) -> IterPin<'_, T> {
        Wrapped::new(self.raw.pin_slices(check_range(range, self.len())), slice::IterPin::new)
    }

    /// Like [`range_pin`](Self::range_pin), with plain references.
    #[inline]
    #[track_caller]
    pub fn range_mut(&mut self, range: impl RangeBounds<usize>) -> IterMut<'_, T>
    where
        T: UnpinElement,
    {
        let runs = self.raw.pin_slices(check_range(range, self.len()));
        Wrapped::new(runs, |run| run.get_mut().iter_mut())
    }

    /// Whether an element equals `value`.
    #[inline]
    #[must_use]
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        let (front, back) = self.as_slices();
        front.contains(value) || back.contains(value)
    }

    /// The index of an element that equals `value`, in a sorted deque.
    ///
    /// # Errors
    ///
    /// Returns the index at which `value` would keep the order.
    #[inline]
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|element| element.cmp(value))
    }

    /// Like [`binary_search`](Self::binary_search), in a deque that is sorted by `key`.
    #[inline]
    pub fn binary_search_by_key<'a, K: Ord>(
        &'a self,
        wanted: &K,
        mut key: impl FnMut(&'a T) -> K,
    ) -> Result<usize, usize> {
        self.binary_search_by(|element| key(element).cmp(wanted))
    }

    /// Like [`binary_search`](Self::binary_search), where `compare` says how an element is ordered
    /// against the one that is wanted.
    #[inline]
    pub fn binary_search_by<'a>(
        &'a self,
        mut compare: impl FnMut(&'a T) -> Ordering,
    ) -> Result<usize, usize> {
        let (front, back) = self.as_slices();
        if back.first().is_some_and(|first| compare(first).is_le()) {
            let skip_front = |index| front.len() + index;
            back.binary_search_by(compare).map(skip_front).map_err(skip_front)
        } else {
            front.binary_search_by(compare)
        }
    }

    /// The number of elements that `predicate` picks, given that they all come first.
    #[inline]
    pub fn partition_point(&self, mut predicate: impl FnMut(&T) -> bool) -> usize {
        let (front, back) = self.as_slices();
        if back.first().is_some_and(&mut predicate) {
            front.len() + back.partition_point(predicate)
        } else {
            front.partition_point(predicate)
        }
    }
}
