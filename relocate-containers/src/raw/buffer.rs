//! A heap block of slots that knows no length, and the one policy by which it grows.

use core::alloc::Layout;
use core::mem::ManuallyDrop;
use core::ptr::{self, NonNull};

use super::allocator::{Allocator, Global};
use super::{Element, Growth, Mobile, Mover, Shape};
use crate::ReserveError;

/// Up to this many bytes, allocators serve a new block from a per-thread cache that `realloc`
/// bypasses, so copying is the faster way to resize.
const SMALL: usize = 512;

/// Slots for elements, which it frees but never drops. Its owner says which are live, as [`Run`]s,
/// whenever they must move.
///
/// Invariant: `block` is owned, and made for `element` by `allocator`.
// With a static type the element takes no room, so that buffer is a prefix of an erased one.
#[repr(C)]
pub(crate) struct Buffer<E: Element, A: Allocator = Global> {
    pub(crate) block: Block,
    pub(crate) allocator: A,
    element: E,
}

// SAFETY: the block is ours alone, as a `Box`'s is, and `E` has the elements' auto traits.
unsafe impl<E: Element + Send, A: Allocator + Send> Send for Buffer<E, A> {}
// SAFETY: a shared reference reaches only the elements and the allocator.
unsafe impl<E: Element + Sync, A: Allocator + Sync> Sync for Buffer<E, A> {}

// Moving a buffer leaves the elements where they are, and the allocator is never pinned.
impl<E: Element, A: Allocator> Unpin for Buffer<E, A> {}

/// `len` live elements from slot `from` on, which a resize leaves from slot `to` on.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) len: usize,
}

impl Run {
    /// The first `len` slots, before and after.
    #[inline]
    pub(crate) const fn front(len: usize) -> [Self; 1] {
        [Self { from: 0, to: 0, len }]
    }
}

impl<E: Element, A: Allocator> Buffer<E, A> {
    /// A buffer that has not allocated.
    #[inline]
    pub(crate) fn new(element: E, allocator: A) -> Self {
        Self { block: Block::empty(element.layout()), allocator, element }
    }

    #[inline]
    pub(crate) fn try_with_capacity(
        capacity: usize,
        element: E,
        allocator: A,
    ) -> Result<Self, ReserveError> {
        let block = Block::allocate(capacity, element.layout(), &allocator)?;
        Ok(Self { block, allocator, element })
    }

    /// # Safety
    ///
    /// `block` must be owned, and made for `element` by `allocator`.
    #[inline]
    pub(crate) const unsafe fn from_block(block: Block, element: E, allocator: A) -> Self {
        Self { block, allocator, element }
    }

    #[inline]
    pub(crate) fn element(&self) -> E {
        self.element
    }

    #[inline]
    pub(crate) fn capacity(&self) -> usize {
        self.block.capacity
    }

    /// Aligned and not null, even if there is no slot.
    #[inline]
    pub(crate) fn first(&self) -> *mut E::Value {
        self.block.start.as_ptr().cast()
    }

    /// Changes the capacity, and relocates each run. After an error nothing has changed.
    ///
    /// # Safety
    ///
    /// As for [`Block::resize`].
    #[inline]
    pub(crate) unsafe fn try_resize<const N: usize>(
        &mut self,
        capacity: usize,
        runs: [Run; N],
    ) -> Result<(), ReserveError>
    where
        E: Mobile,
    {
        /// Has no parameter for the element, so all types share it.
        ///
        /// # Safety
        ///
        /// As for [`Block::resize`].
        #[inline(never)]
        unsafe fn resize<const N: usize>(
            block: &mut Block,
            capacity: usize,
            runs: [Run; N],
            shape: &Shape,
            allocator: &impl Allocator,
        ) -> Result<(), ReserveError> {
            // SAFETY: the block is the buffer's, and the new one replaces it.
            *block = unsafe { block.resize(capacity, runs, shape, allocator) }?;
            Ok(())
        }

        // SAFETY: the block is owned, and the shape and allocator are those that made it.
        unsafe { resize(&mut self.block, capacity, runs, self.element.shape(), &self.allocator) }
    }
}

impl<E: Element> Buffer<E> {
    /// Gives up the block without freeing it.
    #[inline]
    pub(crate) fn into_block(self) -> Block {
        ManuallyDrop::new(self).block
    }
}

impl<E: Element, A: Allocator> Drop for Buffer<E, A> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the block is owned, and its owner has dropped or moved the elements by now.
        unsafe { self.block.free(self.element.layout(), &self.allocator) }
    }
}

/// A buffer's two words, which travel in registers and are the same for every element type.
///
/// A block is *owned* if it is [`empty`](Self::empty), or was allocated for exactly `capacity`
/// elements and has not been freed or resized since.
#[derive(Clone, Copy)]
pub struct Block {
    pub(crate) start: NonNull<u8>,
    pub(crate) capacity: usize,
}

impl Block {
    /// No memory, which is room for any number of zero-sized elements.
    #[inline]
    pub(crate) const fn empty(element: Layout) -> Self {
        let start = NonNull::new(ptr::without_provenance_mut(element.align())).unwrap();
        Self { start, capacity: if element.size() == 0 { usize::MAX } else { 0 } }
    }

    /// A block for exactly `capacity` elements.
    #[inline]
    pub(crate) fn allocate(
        capacity: usize,
        element: Layout,
        allocator: &impl Allocator,
    ) -> Result<Self, ReserveError> {
        let layout = array(element, capacity)?;
        if layout.size() == 0 {
            return Ok(Self::empty(element));
        }
        // SAFETY: the size is not zero.
        let start = unsafe { allocator.allocate(layout) };
        Ok(Self { start: start.ok_or(ReserveError::OutOfMemory { layout })?, capacity })
    }

    /// The block that replaces this one, with `capacity` slots and each run in its new place. After
    /// an error nothing has changed.
    ///
    /// It is inlined because a result that passes through memory stalls the load that follows.
    ///
    /// # Safety
    ///
    /// - The block must be owned, and made for `shape` by `allocator`. The size must not be zero.
    /// - The runs must be exactly the live elements, and must end within `capacity`.
    /// - No two runs may end up overlapping. Unless the block shrinks, a run's new slots must also
    ///   be apart from the old slots of every other.
    #[inline(always)]
    pub(crate) unsafe fn resize<const N: usize>(
        self,
        capacity: usize,
        runs: [Run; N],
        shape: &Shape,
        allocator: &impl Allocator,
    ) -> Result<Self, ReserveError> {
        let size = shape.layout.size();
        let cuts_a_run = capacity < self.capacity && runs.iter().any(|run| run.from != run.to);
        if self.capacity.min(capacity) * size <= SMALL
            || matches!(shape.mover, Mover::Custom(_))
            || cuts_a_run
        {
            let new = Self::allocate(capacity, shape.layout, allocator)?;
            // SAFETY: each run lies within both blocks, and the old one is then vacant.
            unsafe {
                for Run { from, to, len } in runs.into_iter().filter(|run| run.len != 0) {
                    shape.relocate(self.slot(from, size), new.slot(to, size), len);
                }
                self.free(shape.layout, allocator);
            }
            return Ok(new);
        }

        let layout = array(shape.layout, capacity)?;
        // SAFETY: neither size is zero. The elements are not `Custom`, so their bytes may move, and
        // all of them are repaired before anything else runs. No run then lands on another.
        unsafe {
            let start = allocator.reallocate(self.start, self.layout(shape.layout), layout);
            let new = Self { start: start.ok_or(ReserveError::OutOfMemory { layout })?, capacity };
            for Run { from, len, .. } in runs.into_iter().filter(|run| run.len != 0) {
                shape.fix_up(self.start.addr().get() + from * size, new.slot(from, size), len);
            }
            for Run { from, to, len } in runs {
                if from != to && len != 0 {
                    shape.relocate(new.slot(from, size), new.slot(to, size), len);
                }
            }
            Ok(new)
        }
    }

    /// # Safety
    ///
    /// The block must be owned and vacant, made for `element` by `allocator`, and not used again.
    #[inline]
    unsafe fn free(self, element: Layout, allocator: &impl Allocator) {
        if element.size() != 0 && self.capacity != 0 {
            // SAFETY: an owned block that is not empty was allocated with this layout.
            unsafe { allocator.free(self.start, self.layout(element)) }
        }
    }

    /// # Safety
    ///
    /// `index` must be at most the capacity.
    #[inline]
    unsafe fn slot(self, index: usize, size: usize) -> *mut u8 {
        // SAFETY: the result is within the block, or just past it.
        unsafe { self.start.as_ptr().add(index * size) }
    }

    /// # Safety
    ///
    /// The block must be owned, and made for `element`.
    #[inline]
    unsafe fn layout(self, element: Layout) -> Layout {
        // SAFETY: `array` accepted these numbers when the block was allocated.
        unsafe {
            Layout::from_size_align_unchecked(element.size() * self.capacity, element.align())
        }
    }
}

impl Growth {
    /// What to ask for when `additional` more elements do not fit beside `used` in `capacity` slots.
    /// It always fails for zero-sized elements, which run out of slots only by overflowing.
    #[inline]
    pub(crate) fn capacity(
        self,
        capacity: usize,
        used: usize,
        additional: usize,
        element: Layout,
    ) -> Result<usize, ReserveError> {
        let required = used.checked_add(additional).ok_or(ReserveError::CapacityOverflow)?;
        // The tiny steps would cost an allocator call each.
        let least = match element.size() {
            ..=32 => 8,
            33..=1024 => 4,
            _ => 1,
        };
        Ok(match self {
            Self::Exact => required,
            Self::Amortized => required.max(capacity.saturating_mul(2)).max(least),
        })
    }
}

#[inline]
fn array(element: Layout, count: usize) -> Result<Layout, ReserveError> {
    let size = element.size().checked_mul(count).ok_or(ReserveError::CapacityOverflow)?;
    Layout::from_size_align(size, element.align()).map_err(|_| ReserveError::CapacityOverflow)
}

#[cfg(test)]
mod tests;
