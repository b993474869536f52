//! Trading a heap block with `Vec`, which allocates it the same way.

use alloc::vec::Vec;
use core::mem::ManuallyDrop;
use core::ptr::NonNull;

use super::{Block, RawVec};
use crate::storage::{Heap, Reserve};

impl<T> RawVec<T, Heap<T>> {
    #[inline]
    pub(crate) fn from_vec(vec: Vec<T>) -> Self {
        let mut vec = ManuallyDrop::new(vec);
        // SAFETY: the `Vec` gives up its block, and its elements with it.
        unsafe {
            let mut this = Self::new(Heap::from_block(block_of(&mut vec)));
            this.set_len(vec.len());
            this
        }
    }

    #[inline]
    pub(crate) fn into_vec(self) -> Vec<T>
    where
        T: Unpin,
    {
        let mut this = ManuallyDrop::new(self);
        // SAFETY: the `Vec` takes over the block and the elements, which it may move.
        unsafe { Vec::from_raw_parts(this.as_mut_ptr(), this.len, this.capacity()) }
    }
}

impl<T, S: Reserve<T>> RawVec<T, S> {
    /// Lends the elements to a `Vec`, if they are trivial and on the heap. Only the standard
    /// library can tell that a type is `Copy` or an iterator's length exact, so it appends faster.
    #[inline]
    pub(super) fn lend(&mut self) -> Option<Lent<'_, T>> {
        let block = self.storage.trivial_block()?;
        // SAFETY: the block is owned and has `len` live elements. `Lent` never drops the `Vec`.
        let vec =
            unsafe { Vec::from_raw_parts(block.start.as_ptr().cast(), self.len, block.capacity) };
        Some(Lent { vec: ManuallyDrop::new(vec), block, len: &mut self.len })
    }

    /// Appends clones through `Vec`, and says whether it could.
    #[inline]
    pub(super) fn extend_by_vec(&mut self, values: &[T]) -> bool
    where
        T: Clone,
    {
        self.lend().map(|mut lent| lent.vec.extend_from_slice(values)).is_some()
    }
}

/// A vector's contents as a `Vec`, taken back on drop.
///
/// The elements are still pinned, so the `Vec` may only be appended to, or replaced as a whole. That
/// moves them by `realloc` at most, which relocates a trivial type, and drops them in place.
pub(super) struct Lent<'a, T> {
    pub(super) vec: ManuallyDrop<Vec<T>>,
    block: &'a mut Block,
    len: &'a mut usize,
}

impl<T> Drop for Lent<'_, T> {
    #[inline]
    fn drop(&mut self) {
        *self.block = block_of(&mut self.vec);
        *self.len = self.vec.len();
    }
}

#[inline]
fn block_of<T>(vec: &mut Vec<T>) -> Block {
    // SAFETY: a `Vec`'s pointer is never null.
    let start = unsafe { NonNull::new_unchecked(vec.as_mut_ptr()) }.cast();
    Block { start, capacity: vec.capacity() }
}
