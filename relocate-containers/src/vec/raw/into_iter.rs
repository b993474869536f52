use core::marker::PhantomData;

use super::RawVec;
use super::unread::{Unread, by_value_iterator};
use crate::storage::Storage;

/// Moves the elements out of a vector. Made by `into_iter`, where `T` is [`Unpin`].
pub struct IntoIter<T: Unpin, S: Storage<T>> {
    /// Invariant: these are live and ours.
    unread: Unread,
    /// Has length zero, so it only frees the storage.
    vec: RawVec<S>,
    elements: PhantomData<T>,
}

impl<T: Unpin, S: Storage<T>> IntoIter<T, S> {
    #[inline]
    pub(crate) fn new(vec: RawVec<S>) -> Self {
        // Changing the vector before it moves would cost another copy of its inline slots.
        let mut this = Self { unread: Unread(0..vec.len), vec, elements: PhantomData };
        this.vec.len = 0;
        this
    }

    #[inline]
    fn first(&self) -> *const T {
        self.vec.as_ptr()
    }

    #[inline]
    fn first_mut(&mut self) -> *mut T {
        self.vec.as_mut_ptr()
    }
}

by_value_iterator!([T: Unpin, S: Storage<T>] IntoIter IntoIter<T, S>);
