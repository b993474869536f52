use core::alloc::Layout;

use relocate_core::{Kind, Relocatable, raw};

/// All that it takes to allocate for an element type and to move it, with the type erased.
///
/// Growth takes one of these instead of a type parameter, so it is compiled once.
pub(crate) struct Shape {
    pub(crate) layout: Layout,
    pub(crate) mover: Mover,
}

/// How a range of elements moves.
pub(crate) enum Mover {
    Trivial,
    /// [`raw::fix_up_range`]
    FixUp(unsafe fn(old_addr: usize, first: *mut u8, count: usize)),
    /// [`raw::uninitialized_relocate`]
    Custom(unsafe fn(src: *mut u8, dst: *mut u8, count: usize)),
}

impl Shape {
    #[inline]
    pub(crate) const fn of<T: Relocatable>() -> &'static Self {
        &const {
            let mover = match T::KIND {
                Kind::Trivial => Mover::Trivial,
                // SAFETY: the pointer is `unsafe` to call, with the requirements of the original.
                Kind::FixUp => Mover::FixUp(|old_addr, first, count| unsafe {
                    raw::fix_up_range(old_addr, first.cast::<T>(), count);
                }),
                // SAFETY: likewise.
                Kind::Custom => Mover::Custom(|src, dst, count| unsafe {
                    raw::uninitialized_relocate(src.cast::<T>(), dst.cast(), count);
                }),
            };
            Self { layout: Layout::new::<T>(), mover }
        }
    }

    /// # Safety
    ///
    /// As for [`raw::uninitialized_relocate`], with elements of this shape.
    #[inline]
    pub(crate) unsafe fn relocate(&self, src: *mut u8, dst: *mut u8, count: usize) {
        // SAFETY: each kind is moved as it permits, under the caller's promises.
        unsafe {
            if let Mover::Custom(relocate) = self.mover {
                relocate(src, dst, count);
            } else {
                src.copy_to(dst, count * self.layout.size());
                self.fix_up(src.addr(), dst, count);
            }
        }
    }

    /// # Safety
    ///
    /// As for [`raw::fix_up_range`], with elements of this shape.
    #[inline]
    pub(crate) unsafe fn fix_up(&self, old_addr: usize, first: *mut u8, count: usize) {
        if let Mover::FixUp(fix_up) = self.mover {
            // SAFETY: the caller's promise.
            unsafe { fix_up(old_addr, first, count) }
        }
    }
}
