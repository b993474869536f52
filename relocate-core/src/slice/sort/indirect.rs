//! Works out an order on references, and then moves each element once.

use core::pin::Pin;
use core::{iter, mem, ptr};

use crate::Relocatable;
use crate::slice::raw::cycle;

/// The most elements to arrange by references on the stack. Miri is too slow to get past the usual
/// limit, and so would never see the code for longer slices.
pub(super) const SHORT: usize = if cfg!(miri) { 64 } else { 2048 };

/// Lets `order` rearrange references to the elements, and has the elements follow. There must be
/// from one to [`SHORT`] of them, and they must not be zero-sized.
#[inline]
pub(super) fn arrange<T: Relocatable>(slice: Pin<&mut [T]>, order: impl FnOnce(&mut [&T])) {
    // A few elements should neither fill a big array nor need the stack for one.
    match slice.len() {
        ..=32 => arrange_up_to::<T, 32>(slice, order),
        33..=256 => arrange_up_to::<T, 256>(slice, order),
        _ => arrange_up_to::<T, SHORT>(slice, order),
    }
}

#[inline(never)] // Keeps the arrays out of quicksort's recursive frames.
fn arrange_up_to<T: Relocatable, const N: usize>(
    slice: Pin<&mut [T]>,
    order: impl FnOnce(&mut [&T]),
) {
    let elements = &mut [&slice[0]; N][..slice.len()];
    iter::zip(&mut *elements, &*slice).for_each(|(slot, element)| *slot = element);
    order(elements);

    let sources = &mut [0; N][..slice.len()];
    for (source, element) in iter::zip(&mut *sources, elements) {
        *source = index_of::<T>(&slice, element) as u16;
    }
    permute(slice, sources);
}

/// Where `element`, which is not zero-sized, lies in `slice`.
#[inline]
pub(super) fn index_of<T>(slice: &[T], element: &T) -> usize {
    (ptr::from_ref(element).addr() - slice.as_ptr().addr()) / size_of::<T>()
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
