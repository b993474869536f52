use core::pin::Pin;

use super::scratch::{Scratch, is_bulky};
use super::{bounds, swap_at};
use crate::{Relocatable, relocate_at};

/// Moves the element at each index of `sources` to the index before it, starting with `start`,
/// and the element that was at `start` to the last index.
///
/// The result is that of swapping each index with the next, but takes one move an element.
/// `sources` must not run user code, and an index out of bounds may abort.
#[inline]
pub(crate) fn cycle<T: Relocatable>(
    mut slice: Pin<&mut [T]>,
    start: usize,
    sources: impl Iterator<Item = usize>,
) {
    if const { is_bulky::<T>() || size_of::<T>() == 0 } {
        sources.fold(start, |hole, source| {
            swap_at(slice.as_mut(), hole, source);
            source
        });
        return;
    }
    let (first, len) = bounds(slice);
    assert!(start < len);
    // SAFETY: every index is checked. `hole` is always the one vacant slot, so any other is live.
    unsafe {
        Scratch::<T, 0>::set_aside(first.add(start), 1, || {
            first.add(sources.fold(start, |hole, source| {
                assert!(source < len && source != hole);
                relocate_at(first.add(source), first.add(hole));
                source
            }))
        });
    }
}
