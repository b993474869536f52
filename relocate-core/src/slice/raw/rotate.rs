use core::mem::MaybeUninit;
use core::pin::Pin;

use super::bounds;
use super::scratch::{SMALL, Scratch, is_bulky};
use super::swap::swap_many;
use crate::raw::fix_up_range;
use crate::{Relocatable, uninitialized_relocate};

/// The most bytes to set aside at a time: half of a small first-level cache.
const LONG: usize = 16 * 1024;

/// Makes the element at `mid` the first, or panics if `mid` is greater than the length.
#[inline]
#[track_caller]
pub(crate) fn rotate<T: Relocatable>(slice: Pin<&mut [T]>, mid: usize) {
    let (first, len) = bounds(slice);
    assert!(mid <= len, "assertion failed: mid <= self.len()");
    let (left, right) = (mid, len - mid);
    if left == 0 || right == 0 || size_of::<T>() == 0 {
        return;
    }
    // SAFETY: the two sides make up the slice. Neither a trivial nor a bulky type is `Custom`, so
    // its bytes may be rotated, and the repairs follow at once.
    unsafe {
        if const { is_bulky::<T>() || (T::KIND.is_trivial() && !T::SPARSE) } {
            let size = size_of::<T>();
            rotate_sides(first.cast::<MaybeUninit<u8>>(), left * size, right * size);
            fix_up_range(first.add(left).addr(), first, right);
            fix_up_range(first.addr(), first.add(right), left);
        } else {
            rotate_sides(first, left, right);
        }
    }
}

/// Exchanges the `left` values at `first` with the `right` values after them.
///
/// # Safety
///
/// The caller must be allowed to relocate all of those values, and neither side may be empty.
#[inline]
unsafe fn rotate_sides<T: Relocatable>(first: *mut T, left: usize, right: usize) {
    // SAFETY: the values are ours to move, and the shorter side is checked to fit.
    unsafe {
        if left.min(right) <= Scratch::<T, SMALL>::CAPACITY {
            rotate_at_once::<T, SMALL>(first, left, right);
        } else {
            rotate_long(first, left, right);
        }
    }
}

/// # Safety
///
/// As for [`rotate_sides`], and the shorter side must fit in the scratch.
#[inline]
unsafe fn rotate_at_once<T: Relocatable, const BYTES: usize>(
    first: *mut T,
    left: usize,
    right: usize,
) {
    // SAFETY: the longer side slides over the slots of the shorter, which vacates as many at its
    // other end.
    unsafe {
        let (mid, new_mid) = (first.add(left), first.add(right));
        let ((short, short_to, short_len), (long, long_to, long_len)) = if left <= right {
            ((first, new_mid, left), (mid, first, right))
        } else {
            ((mid, first, right), (first, new_mid, left))
        };
        Scratch::<T, BYTES>::set_aside(short, short_len, || {
            uninitialized_relocate(long, long_to, long_len);
            short_to
        });
    }
}

/// Carries the shorter side across the longer in strides of its own length. What it cannot cross
/// that way is a smaller rotation, as in Euclid's algorithm.
///
/// # Safety
///
/// As for [`rotate_sides`].
#[inline(never)]
unsafe fn rotate_long<T: Relocatable>(mut first: *mut T, mut left: usize, mut right: usize) {
    // SAFETY: the blocks that are crossed lie within the longer side, and end up where they
    // belong. `first`, `left` and `right` then describe the rest.
    unsafe {
        while left.min(right) > Scratch::<T, LONG>::CAPACITY || left == right {
            if left <= right {
                carry(first, left, right / left, <*mut T>::add);
                first = first.add(right - right % left);
                right %= left;
            } else {
                carry(first.add(left), right, left / right, <*mut T>::sub);
                left %= right;
            }
        }
        if left != 0 && right != 0 {
            rotate_at_once::<T, LONG>(first, left, right);
        }
    }
}

/// Moves the `len` values at `block` past `strides` neighbouring blocks of that length, each of
/// which moves up by one place. `step` is `add` or `sub`, and says on which side they are.
///
/// # Safety
///
/// The caller must be allowed to relocate the values in all of those blocks.
#[inline]
unsafe fn carry<T: Relocatable>(
    block: *mut T,
    len: usize,
    strides: usize,
    step: unsafe fn(*mut T, usize) -> *mut T,
) {
    if strides == 1 {
        // SAFETY: the two blocks are neighbours. A swap needs no detour through the scratch.
        return unsafe { swap_many(block, step(block, len), len) };
    }
    for offset in (0..len).step_by(Scratch::<T, LONG>::CAPACITY) {
        let width = Scratch::<T, LONG>::CAPACITY.min(len - offset);
        // SAFETY: this is one cycle through the same `width` slots of every block, and `hole` is
        // always the vacant ones.
        unsafe {
            Scratch::<T, LONG>::set_aside(block.add(offset), width, || {
                (0..strides).fold(block.add(offset), |hole, _| {
                    let source = step(hole, len);
                    uninitialized_relocate(source, hole, width);
                    source
                })
            });
        }
    }
}
