use core::alloc::Layout;
use core::ptr::NonNull;

use allocator_api2::alloc::AllocError;

use crate::allocator::Allocator;

/// One of our allocators, in the form that `hashbrown` takes.
#[derive(Clone)]
pub(super) struct Memory<A>(pub(super) A);

// SAFETY: a block of ours fits its layout, and stays valid until it is freed or the allocator ends,
// however that moves. Each table frees its block through the same allocator that gave it.
unsafe impl<A: Allocator> allocator_api2::alloc::Allocator for Memory<A> {
    #[inline]
    fn allocate(&self, layout: Layout) -> Result<NonNull<[u8]>, AllocError> {
        // A table always has control bytes, so it never asks for this.
        if layout.size() == 0 {
            return Err(AllocError);
        }
        // SAFETY: the size is not zero.
        let start = unsafe { self.0.allocate(layout) }.ok_or(AllocError)?;
        Ok(NonNull::slice_from_raw_parts(start, layout.size()))
    }

    #[inline]
    unsafe fn deallocate(&self, start: NonNull<u8>, layout: Layout) {
        // SAFETY: the block came from `allocate`, which gave exactly this layout.
        unsafe { self.0.free(start, layout) }
    }
}
