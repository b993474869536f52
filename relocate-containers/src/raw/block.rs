use alloc::alloc::{alloc, dealloc, realloc};
use core::alloc::Layout;
use core::ptr::{self, NonNull};

use super::shape::{Mover, Shape};
use crate::ReserveError;
use crate::storage::Growth;

/// Up to this many bytes, allocators serve a new block from a per-thread cache that `realloc`
/// bypasses, so copying is the faster way to resize.
const SMALL: usize = 512;

/// Room for `capacity` elements of some shape. It has no type parameter, so that all vectors
/// share one copy of the code below.
///
/// A block is *owned* if it is [`empty`](Self::empty), or was allocated globally for exactly
/// `capacity` elements. Its *live* elements are the first `len`.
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
    ///
    /// # Safety
    ///
    /// Neither `capacity` nor the element's size may be zero.
    #[inline]
    pub(crate) unsafe fn allocate(capacity: usize, element: Layout) -> Result<Self, ReserveError> {
        let layout = array(element, capacity)?;
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { alloc(layout) });
        Ok(Self { start: start.ok_or(ReserveError::OutOfMemory { layout })?, capacity })
    }

    /// Makes room for `additional` more elements. After an error nothing has changed.
    ///
    /// # Safety
    ///
    /// As for [`grown`](Self::grown).
    #[inline(never)]
    pub(crate) unsafe fn try_grow(
        &mut self,
        len: usize,
        additional: usize,
        growth: Growth,
        shape: &Shape,
    ) -> Result<(), ReserveError> {
        // SAFETY: the caller's promise.
        *self = unsafe { self.grown(len, additional, growth, shape) }?;
        Ok(())
    }

    /// Like [`try_grow`](Self::try_grow), but fails as `Vec::reserve` does.
    ///
    /// # Safety
    ///
    /// As for [`grown`](Self::grown).
    #[cold]
    #[track_caller]
    pub(crate) unsafe fn grow(&mut self, len: usize, additional: usize, shape: &Shape) {
        // SAFETY: the caller's promise.
        match unsafe { self.grown(len, additional, Growth::Amortized, shape) } {
            Ok(block) => *self = block,
            Err(error) => error.raise(),
        }
    }

    /// Like [`grow`](Self::grow), for a full block. The block travels by value, in two registers,
    /// so that a loop of pushes need not keep the vector in memory.
    ///
    /// # Safety
    ///
    /// As for [`grown`](Self::grown), with all slots live.
    #[cold]
    #[inline(never)]
    pub(crate) unsafe fn grow_one(shape: &Shape, full: Self) -> Self {
        // SAFETY: the caller's promise.
        unsafe { full.grown(full.capacity, 1, Growth::Amortized, shape) }
            .unwrap_or_else(|error| error.raise())
    }

    /// The block that replaces this one, with room for `additional` more elements. It is inlined
    /// because a result that passes through memory stalls the load that follows.
    ///
    /// # Safety
    ///
    /// As for [`resize`](Self::resize), and the elements must not fit already.
    #[inline(always)]
    unsafe fn grown(
        self,
        len: usize,
        additional: usize,
        growth: Growth,
        shape: &Shape,
    ) -> Result<Self, ReserveError> {
        let capacity = self.grown_capacity(len, additional, growth, shape.layout)?;
        // SAFETY: the caller's promise. Zero-sized elements never get here, since they only fail
        // to fit when their number overflows.
        unsafe { self.resize(len, capacity, shape) }
    }

    /// The capacity to ask for when `additional` more elements do not fit.
    #[inline]
    pub(crate) fn grown_capacity(
        self,
        len: usize,
        additional: usize,
        growth: Growth,
        element: Layout,
    ) -> Result<usize, ReserveError> {
        let required = len.checked_add(additional).ok_or(ReserveError::CapacityOverflow)?;
        Ok(match growth {
            Growth::Exact => required,
            Growth::Amortized => {
                required.max(self.capacity.saturating_mul(2)).max(first_capacity(element.size()))
            }
        })
    }

    /// Moves the live elements to a block for exactly `capacity`, which replaces this one. After
    /// an error nothing has changed.
    ///
    /// # Safety
    ///
    /// The block must be owned, with `len` live elements of `shape`, which must not be zero-sized.
    /// `capacity` must be at least `len`, and not zero.
    #[inline(always)]
    pub(crate) unsafe fn resize(
        self,
        len: usize,
        capacity: usize,
        shape: &Shape,
    ) -> Result<Self, ReserveError> {
        let small = self.capacity.min(capacity) * shape.layout.size() <= SMALL;
        if small || matches!(shape.mover, Mover::Custom(_)) {
            // SAFETY: the caller's promise. The old block is freed only once it is vacant.
            return unsafe {
                self.move_to_new(len, capacity, shape).inspect(|_| self.free(shape.layout))
            };
        }
        let layout = array(shape.layout, capacity)?;
        // SAFETY: the block is allocated, and the new size is valid and not zero. The elements are
        // not `Custom`, so their bytes may move, and they are repaired before anything else runs.
        unsafe {
            let start = realloc(self.start.as_ptr(), self.layout(shape.layout), layout.size());
            let start = NonNull::new(start).ok_or(ReserveError::OutOfMemory { layout })?;
            shape.fix_up(self.start.addr().get(), start.as_ptr(), len);
            Ok(Self { start, capacity })
        }
    }

    /// Moves the live elements to a new block, and leaves this one vacant. After an error nothing
    /// has changed.
    ///
    /// # Safety
    ///
    /// As for [`resize`](Self::resize), except that the block need not be owned.
    #[inline(always)]
    pub(crate) unsafe fn move_to_new(
        self,
        len: usize,
        capacity: usize,
        shape: &Shape,
    ) -> Result<Self, ReserveError> {
        // SAFETY: the size is not zero, and the new block is vacant and large enough.
        unsafe {
            let new = Self::allocate(capacity, shape.layout)?;
            if len != 0 {
                shape.relocate(self.start.as_ptr(), new.start.as_ptr(), len);
            }
            Ok(new)
        }
    }

    /// Gives back what exceeds `capacity`. If the allocator refuses, the block stays as it is.
    ///
    /// # Safety
    ///
    /// The block must be owned, with `len` live elements of `shape`, and `capacity` must be at
    /// least `len`. The result replaces it.
    pub(crate) unsafe fn shrink(self, len: usize, capacity: usize, shape: &Shape) -> Self {
        if capacity >= self.capacity || shape.layout.size() == 0 {
            self
        } else if capacity == 0 {
            // SAFETY: the block is owned, and `len` is zero too.
            unsafe { self.free(shape.layout) };
            Self::empty(shape.layout)
        } else {
            // SAFETY: the caller's promise, and the cases above.
            unsafe { self.resize(len, capacity, shape) }.unwrap_or(self)
        }
    }

    /// # Safety
    ///
    /// The block must be owned and vacant, made for `element`, and not used again.
    #[inline]
    pub(crate) unsafe fn free(self, element: Layout) {
        if element.size() != 0 && self.capacity != 0 {
            // SAFETY: an owned block that is not empty was allocated with this layout.
            unsafe { dealloc(self.start.as_ptr(), self.layout(element)) }
        }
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

#[inline]
fn array(element: Layout, count: usize) -> Result<Layout, ReserveError> {
    let size = element.size().checked_mul(count).ok_or(ReserveError::CapacityOverflow)?;
    Layout::from_size_align(size, element.align()).map_err(|_| ReserveError::CapacityOverflow)
}

/// Skips the tiny steps, which cost an allocator call each.
#[inline]
fn first_capacity(size: usize) -> usize {
    match size {
        ..=32 => 8,
        33..=1024 => 4,
        _ => 1,
    }
}
