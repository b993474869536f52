//! Hands trivial elements to the standard library.

use core::cmp::Ordering;
use core::mem::MaybeUninit;
use core::ops::Deref;
use core::pin::Pin;
use core::slice;

use super::bounds;
use crate::Relocatable;

/// Whether the standard library's algorithms are correct for `T`, and the best choice. They move
/// an element at every step and keep copies on the stack, which suits only small ones.
pub(crate) const fn suits_std<T: Relocatable>() -> bool {
    T::KIND.is_trivial() && !T::SPARSE && size_of::<T>() <= 64
}

/// A pinned, trivial element that any code may move, and that is lent out only as `&T`.
///
/// It moves as bytes. A move as `T` would make each `Box` in it unique again, and so end the
/// pointers that the element keeps into them.
///
/// Invariant: holds a live `T`.
#[derive(Copy)] // The standard sorts have a faster path for `Copy` types.
#[repr(transparent)]
pub(crate) struct Movable<T>(MaybeUninit<T>);

/// The elements, for an algorithm that rearranges them. Panics unless they are trivial.
#[inline]
pub(crate) fn movable<T: Relocatable>(slice: Pin<&mut [T]>) -> &mut [Movable<T>] {
    assert!(T::KIND.is_trivial());
    let (first, len) = bounds(slice);
    // SAFETY: the layouts agree, and a byte copy relocates a trivial value. Safe code cannot make
    // a `Movable` to leave in an element's place, except by copying one that has no destructor.
    unsafe { slice::from_raw_parts_mut(first.cast(), len) }
}

impl<T: Copy> Clone for Movable<T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Deref for Movable<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: only `movable` makes one, from a live element.
        unsafe { self.0.assume_init_ref() }
    }
}

impl<T: Ord> Ord for Movable<T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        T::cmp(self, other)
    }
}

impl<T: Ord> PartialOrd for Movable<T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// This is what the sorts call, and it is often cheaper than `cmp`.
    #[inline]
    fn lt(&self, other: &Self) -> bool {
        T::lt(self, other)
    }
}

impl<T: Ord> PartialEq for Movable<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        T::eq(self, other)
    }
}

impl<T: Ord> Eq for Movable<T> {}
