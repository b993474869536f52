use core::mem::MaybeUninit;
use core::pin::Pin;

use super::bounds;
use crate::{Relocatable, relocate_at, uninitialized_relocate};

/// Moves the elements whose flag is set before the others, keeps the order within both groups,
/// and returns the size of the first. The others pass through `scratch`.
#[inline]
pub(crate) fn separate<T: Relocatable>(
    slice: Pin<&mut [T]>,
    flags: &[bool],
    scratch: &mut [MaybeUninit<T>],
) -> usize {
    let (first, len) = bounds(slice);
    assert!(flags.len() == len && len <= scratch.len());
    let aside = scratch.as_mut_ptr().cast::<T>();
    let mut front = flags.iter().take_while(|&&flag| flag).count();
    // SAFETY: of the elements before `index`, `front` are at the front and the rest are set aside,
    // which leaves `front..index` vacant. Only the first turn, whose flag is clear, finds that
    // range empty. Nothing here unwinds.
    unsafe {
        for (index, &flag) in flags.iter().enumerate().skip(front) {
            let dst = if flag { first.add(front) } else { aside.add(index - front) };
            relocate_at(first.add(index), dst);
            front += usize::from(flag);
        }
        uninitialized_relocate(aside, first.add(front), flags.len() - front);
    }
    front
}
