//! Works out an order on indices, and then moves each element once.

use core::pin::Pin;
use core::{iter, mem};

use super::Compare;
use crate::Relocatable;
use crate::slice::raw::cycle;

/// The most elements to arrange by indices on the stack.
pub(super) const SHORT: usize = 2048;
/// Up to this many, it pays to clear a smaller array.
const TINY: usize = 64;

/// Lets `order` rearrange the indices of at most [`SHORT`] elements, and has the elements follow.
#[inline(never)] // Keeps the indices out of quicksort's recursive frames.
pub(super) fn arrange<T: Relocatable>(slice: Pin<&mut [T]>, order: impl FnOnce(&[T], &mut [u16])) {
    let len = slice.len();
    let indices = if len <= TINY { &mut [0; TINY][..len] } else { &mut [0; SHORT][..len] };
    indices.iter_mut().enumerate().for_each(|(index, slot)| *slot = index as u16);
    order(&slice, indices);
    permute(slice, indices);
}

/// Compares indices as `compare` does their elements.
#[inline]
pub(super) fn by_index<T, I: Copy + Into<usize>>(
    slice: &[T],
    compare: &mut impl Compare<T>,
) -> impl Compare<I> {
    move |&a: &I, &b: &I| compare(&slice[a.into()], &slice[b.into()])
}

/// Moves the element at `sources[n]` to `n`, for every `n`. It uses up `sources`.
#[inline]
pub(super) fn permute<T: Relocatable, I: Copy + Into<usize>>(
    mut slice: Pin<&mut [T]>,
    sources: &mut [I],
) {
    for start in 0..sources.len() {
        let mut next = sources[start];
        if next.into() != start {
            let rest_of_cycle = iter::from_fn(|| {
                let source = next.into();
                (source != start).then(|| {
                    // A slot that names itself is done.
                    next = mem::replace(&mut sources[source], next);
                    source
                })
            });
            cycle(slice.as_mut(), start, rest_of_cycle);
        }
    }
}
