use core::alloc::Layout;
use core::marker::PhantomData;

use relocate_core::Relocatable;

use super::{Growth, Reserve, Resize, Slots, Storage};
use crate::ReserveError;
use crate::raw::{Block, Shape};

/// The storage of a [`RelocVec`](crate::RelocVec): one heap block.
#[repr(transparent)] // `RawColumn` relies on it.
pub struct Heap<T> {
    /// Invariant: owned, and made for `T`.
    block: Block,
    slots: PhantomData<T>,
}

// SAFETY: the block is ours alone, like a `Box<[T]>`.
unsafe impl<T: Send> Send for Heap<T> {}
// SAFETY: likewise.
unsafe impl<T: Sync> Sync for Heap<T> {}

// Moving the storage leaves the elements where they are.
impl<T> Unpin for Heap<T> {}

impl<T> Heap<T> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self { block: Block::empty(Layout::new::<T>()), slots: PhantomData }
    }

    /// # Safety
    ///
    /// `block` must be owned, and made for `T`.
    #[inline]
    pub(crate) unsafe fn from_block(block: Block) -> Self {
        Self { block, slots: PhantomData }
    }
}

impl<T> Drop for Heap<T> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the invariant. The vector has dropped its elements by now.
        unsafe { self.block.free(Layout::new::<T>()) }
    }
}

impl<T> Default for Heap<T> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Storage<T> for Heap<T> {}

// SAFETY: the block has `capacity` slots, and is never inline.
unsafe impl<T> Slots<T> for Heap<T> {
    #[inline]
    unsafe fn capacity(this: *const Self) -> usize {
        // SAFETY: the caller's promise.
        unsafe { (*this).block.capacity }
    }

    #[inline]
    unsafe fn first(this: *mut Self) -> *mut T {
        // SAFETY: the caller's promise.
        unsafe { (*this).block.start.as_ptr().cast() }
    }

    #[inline]
    unsafe fn is_inline(_: *const Self) -> bool {
        false
    }

    #[inline]
    unsafe fn write_empty(this: *mut Self) {
        // SAFETY: the caller's promise.
        unsafe { this.write(Self::new()) }
    }

    #[inline]
    unsafe fn copy_header(src: *const Self, dst: *mut Self) {
        // SAFETY: the caller's promise.
        unsafe { dst.write(src.read()) }
    }
}

impl<T: Relocatable> Reserve<T> for Heap<T> {}

// SAFETY: `Block` relocates the elements, and we replace ours only when it succeeds.
unsafe impl<T: Relocatable> Resize<T> for Heap<T> {
    #[inline]
    unsafe fn try_grow(
        &mut self,
        len: usize,
        additional: usize,
        growth: Growth,
    ) -> Result<(), ReserveError> {
        let (block, element) = (&mut self.block, Layout::new::<T>());
        // SAFETY: the invariant and the caller's promise. Zero-sized elements have a capacity.
        unsafe {
            if block.capacity != 0 {
                return block.try_grow(len, additional, growth, Shape::of::<T>());
            }
            // A new vector's first allocation is inlined, so that its layout is a constant.
            *block =
                Block::allocate(block.grown_capacity(0, additional, growth, element)?, element)?;
        }
        Ok(())
    }

    #[inline(always)]
    unsafe fn grow(&mut self, len: usize, additional: usize) {
        // SAFETY: the invariant and the caller's promise.
        unsafe { self.block.grow(len, additional, Shape::of::<T>()) }
    }

    #[inline(always)]
    unsafe fn grow_one(&mut self) {
        // SAFETY: the invariant and the caller's promise.
        self.block = unsafe { Block::grow_one(Shape::of::<T>(), self.block) };
    }

    #[inline(always)]
    fn trivial_block(&mut self) -> Option<&mut Block> {
        T::KIND.is_trivial().then_some(&mut self.block)
    }

    #[inline]
    unsafe fn shrink(&mut self, len: usize, capacity: usize) {
        // SAFETY: the invariant and the caller's promise.
        self.block = unsafe { self.block.shrink(len, capacity, Shape::of::<T>()) };
    }
}
