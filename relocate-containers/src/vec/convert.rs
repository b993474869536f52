//! Building vectors from other things, and turning them into iterators.
//!
//! A new inline vector may be filled before it is pinned here: it takes values that were never
//! pinned, and lends none of them out, so it may still be returned by value.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};
use core::pin::Pin;
use core::slice;

use super::Vector;
use super::methods::raw;
use crate::IntoIter;
#[cfg(feature = "alloc")]
use crate::RelocVec;
use crate::bounds::UnpinElement;
use crate::storage::{Reserve, Storage};

impl<T, S: Storage<T> + Default> Default for Vector<T, S> {
    #[inline]
    fn default() -> Self {
        Self::empty(S::default_seed())
    }
}

impl<T, S: Reserve<T> + Default, const N: usize> From<[T; N]> for Vector<T, S> {
    #[inline]
    #[track_caller]
    fn from(values: [T; N]) -> Self {
        let mut this = Self::default();
        this.raw.reserve_exact(N);
        this.raw.extend(values.into_iter());
        this
    }
}

impl<T, S: Reserve<T> + Default> FromIterator<T> for Vector<T, S> {
    #[inline]
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut this = Self::default();
        this.raw.collect(values.into_iter());
        this
    }
}

/// Takes over the allocation.
#[cfg(feature = "alloc")]
impl<T> From<Vec<T>> for RelocVec<T> {
    fn from(values: Vec<T>) -> Self {
        Self { raw: super::RawVec::from_vec(values), elements: core::marker::PhantomData }
    }
}

/// Takes over the allocation.
#[cfg(feature = "alloc")]
impl<T: UnpinElement> From<RelocVec<T>> for Vec<T> {
    fn from(values: RelocVec<T>) -> Self {
        values.raw.into_vec()
    }
}

macro_rules! extend {
    ($type:ty $(, $bound:path)?) => {
        impl<T, S: Reserve<T> $(+ $bound)?> Extend<T> for $type {
            #[inline]
            #[track_caller]
            fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
                raw(self).extend(values.into_iter());
            }
        }

        impl<'a, T: Copy + 'a, S: Reserve<T> $(+ $bound)?> Extend<&'a T> for $type {
            #[inline]
            #[track_caller]
            fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
                raw(self).extend_by_copies(values.into_iter());
            }
        }
    };
}

extend!(Vector<T, S>, Unpin);
extend!(Pin<&mut Vector<T, S>>);
#[cfg(feature = "alloc")]
extend!(Pin<Box<Vector<T, S>>>);

impl<T: UnpinElement, S: Storage<T>> IntoIterator for Vector<T, S> {
    type Item = T;
    type IntoIter = IntoIter<T, S>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        IntoIter::new(self.raw)
    }
}

impl<'a, T, S: Storage<T>> IntoIterator for &'a Vector<T, S> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T: UnpinElement, S: Storage<T>> IntoIterator for &'a mut Vector<T, S> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
