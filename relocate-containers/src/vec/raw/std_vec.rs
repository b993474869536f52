//! Trading a heap block with `Vec`, which allocates it the same way.

use alloc::vec::Vec;
use core::mem::ManuallyDrop;
use core::ptr::NonNull;

use super::RawVec;
use crate::raw::storage::{Heap, Resize};
use crate::raw::{Block, Typed};

impl<T> RawVec<Heap<T>> {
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

/// Only the standard library can tell that a type is `Copy` or an iterator a slice, and so append
/// by `memcpy`. Trivial elements on the heap are lent to it for that.
impl<T, S: Resize<Element = Typed<T>>> RawVec<S> {
    #[inline]
    pub(super) fn can_lend(&mut self) -> bool {
        // SAFETY: the block is not changed.
        unsafe { self.storage.block_for_vec() }.is_some()
    }

    /// Runs `append` on the elements as a `Vec`, and takes them back even if it panics.
    ///
    /// # Safety
    ///
    /// The elements are still pinned, so `append` may only add to the `Vec`, or replace it as a
    /// whole. That moves them by `realloc` at most, and drops them in place.
    #[inline]
    pub(super) unsafe fn lend(&mut self, append: impl FnOnce(&mut Vec<T>)) {
        // SAFETY: the block is replaced only by that of a `Vec<T>`.
        let block = unsafe { self.storage.block_for_vec() }.expect("checked by `can_lend`");
        // SAFETY: the block is owned and has `len` live elements. The `Vec` is never dropped.
        let mut vec = ManuallyDrop::new(unsafe {
            Vec::from_raw_parts(block.start.as_ptr().cast(), self.len, block.capacity)
        });
        append(Lent { vec: &mut vec, block, len: &mut self.len }.vec);
    }
}

/// Takes back a vector's contents when dropped.
struct Lent<'a, T> {
    vec: &'a mut Vec<T>,
    block: &'a mut Block,
    len: &'a mut usize,
}

impl<T> Drop for Lent<'_, T> {
    #[inline]
    fn drop(&mut self) {
        *self.block = block_of(self.vec);
        *self.len = self.vec.len();
    }
}

#[inline]
fn block_of<T>(vec: &mut Vec<T>) -> Block {
    // SAFETY: a `Vec`'s pointer is never null.
    let start = unsafe { NonNull::new_unchecked(vec.as_mut_ptr()) }.cast();
    Block { start, capacity: vec.capacity() }
}
