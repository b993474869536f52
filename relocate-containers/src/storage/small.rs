use core::alloc::Layout;
use core::mem::ManuallyDrop;
use core::ptr::NonNull;

use relocate_core::Relocatable;

use super::inline::Inline;
use super::{Growth, Reserve, Resize, Slots, Storage};
use crate::ReserveError;
use crate::raw::{Block, Shape};

/// The storage of a [`SmallVec`](crate::SmallVec): `N` inline slots, or else one heap block.
#[repr(C)] // Keeps the capacity on the same cache line as the first inline elements.
pub struct Small<T, const N: usize> {
    /// Invariant: `INLINE` while `place` is inline. Otherwise it is greater, and makes an owned
    /// block with `place.heap`.
    capacity: usize,
    place: Place<T, N>,
}

#[repr(C)]
union Place<T, const N: usize> {
    inline: ManuallyDrop<Inline<T, N>>,
    heap: NonNull<u8>,
}

// SAFETY: the slots are ours alone, inline or not.
unsafe impl<T: Send, const N: usize> Send for Small<T, N> {}
// SAFETY: likewise.
unsafe impl<T: Sync, const N: usize> Sync for Small<T, N> {}

impl<T, const N: usize> Small<T, N> {
    /// Any number of zero-sized elements fit inline.
    const INLINE: usize = if size_of::<T>() == 0 { usize::MAX } else { N };

    #[inline]
    pub(crate) const fn new() -> Self {
        let inline = ManuallyDrop::new(Inline::vacant());
        Self { capacity: Self::INLINE, place: Place { inline } }
    }

    #[inline]
    pub(crate) const fn spilled(&self) -> bool {
        self.capacity > Self::INLINE
    }

    /// The slots, wherever they are. The block is owned only if we have spilled.
    #[inline]
    fn block(&mut self) -> Block {
        let capacity = self.capacity;
        // SAFETY: `self` is initialized, and no slot is at null.
        Block { start: unsafe { NonNull::new_unchecked(Self::first(self).cast()) }, capacity }
    }

    /// # Safety
    ///
    /// `block` must be owned, hold our elements, and have more than `INLINE` slots.
    #[inline]
    unsafe fn adopt(&mut self, block: Block) {
        self.capacity = block.capacity;
        self.place.heap = block.start;
    }
}

impl<T, const N: usize> Drop for Small<T, N> {
    #[inline]
    fn drop(&mut self) {
        if self.spilled() {
            // SAFETY: the invariant. The vector has dropped its elements by now.
            unsafe { self.block().free(Layout::new::<T>()) }
        }
    }
}

impl<T, const N: usize> Default for Small<T, N> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<T, const N: usize> Storage<T> for Small<T, N> {}

// SAFETY: by the invariant, either place has `capacity` slots. The inline array makes the storage
// `Unpin` only if `T` is.
unsafe impl<T, const N: usize> Slots<T> for Small<T, N> {
    #[inline]
    unsafe fn capacity(this: *const Self) -> usize {
        // SAFETY: the caller's promise.
        unsafe { (*this).capacity }
    }

    #[inline]
    unsafe fn first(this: *mut Self) -> *mut T {
        // SAFETY: the caller's promise, and the invariant says which field is in use.
        unsafe {
            if Self::is_inline(this) {
                (&raw mut (*this).place).cast()
            } else {
                (*this).place.heap.as_ptr().cast()
            }
        }
    }

    #[inline]
    unsafe fn is_inline(this: *const Self) -> bool {
        // SAFETY: the caller's promise.
        unsafe { (*this).capacity <= Self::INLINE }
    }

    #[inline]
    unsafe fn write_empty(this: *mut Self) {
        // SAFETY: the caller's promise. The union may stay uninitialized.
        unsafe { (&raw mut (*this).capacity).write(Self::INLINE) }
    }

    #[inline]
    unsafe fn copy_header(src: *const Self, dst: *mut Self) {
        // SAFETY: the caller's promise, and the invariant says which field is in use.
        unsafe {
            (&raw mut (*dst).capacity).write((*src).capacity);
            if !Self::is_inline(src) {
                (&raw mut (*dst).place.heap).write((*src).place.heap);
            }
        }
    }
}

impl<T: Relocatable, const N: usize> Reserve<T> for Small<T, N> {}

// SAFETY: the elements are relocated before the header changes, and only on success.
unsafe impl<T: Relocatable, const N: usize> Resize<T> for Small<T, N> {
    #[inline(never)] // Or it would keep `try_push` and its kin from being inlined.
    unsafe fn try_grow(
        &mut self,
        len: usize,
        additional: usize,
        growth: Growth,
    ) -> Result<(), ReserveError> {
        let (spilled, mut block, shape) = (self.spilled(), self.block(), Shape::of::<T>());
        // SAFETY: the caller's promise. The elements did not fit, so the new block has more than
        // `INLINE` slots. Zero-sized ones fail in `grown_capacity`, since their number overflows.
        unsafe {
            if spilled {
                block.try_grow(len, additional, growth, shape)?;
            } else {
                let capacity = block.grown_capacity(len, additional, growth, shape.layout)?;
                block = block.move_to_new(len, capacity, shape)?;
            }
            self.adopt(block);
        }
        Ok(())
    }

    unsafe fn shrink(&mut self, len: usize, capacity: usize) {
        if !self.spilled() {
            return;
        }
        let (old, shape) = (self.block(), Shape::of::<T>());
        // SAFETY: the caller's promise. We hold the old block's address, so the elements may
        // overwrite it in the union, and the block is freed once it is vacant.
        unsafe {
            if capacity > Self::INLINE {
                self.adopt(old.shrink(len, capacity, shape));
            } else {
                self.capacity = Self::INLINE;
                shape.relocate(old.start.as_ptr(), Self::first(self).cast(), len);
                old.free(shape.layout);
            }
        }
    }
}
