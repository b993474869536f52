//! The unstable sort and selection, which need no heap.

use core::pin::Pin;

use super::indices::{arrange, by_index};
use super::quick::{Strategy, quicksort};
use super::{Compare, sort_if_monotonic};
use crate::Relocatable;

#[inline]
pub(crate) fn sort_unstable<T: Relocatable>(
    mut slice: Pin<&mut [T]>,
    compare: &mut impl Compare<T>,
) {
    if !sort_if_monotonic(slice.as_mut(), compare) {
        quicksort(slice, &mut Sort, compare);
    }
}

/// `index` must be in bounds.
#[inline]
pub(crate) fn select<T: Relocatable>(
    slice: Pin<&mut [T]>,
    index: usize,
    compare: &mut impl Compare<T>,
) {
    quicksort(slice, &mut Select(index), compare);
}

struct Sort;

impl<T: Relocatable> Strategy<T> for Sort {
    fn finish_short(&mut self, slice: Pin<&mut [T]>, _: usize, compare: &mut impl Compare<T>) {
        arrange(slice, |slice, indices| indices.sort_unstable_by(by_index(slice, compare)));
    }
}

struct Select(usize);

impl<T: Relocatable> Strategy<T> for Select {
    fn finish_short(&mut self, slice: Pin<&mut [T]>, start: usize, compare: &mut impl Compare<T>) {
        arrange(slice, |slice, indices| {
            indices.select_nth_unstable_by(self.0 - start, by_index(slice, compare));
        });
    }

    fn only_index(&self) -> Option<usize> {
        Some(self.0)
    }
}
