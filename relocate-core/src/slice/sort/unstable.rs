//! The unstable sort and selection, which need no heap.

use core::pin::Pin;

use super::indirect::SHORT;
use super::network::{self, TINY};
use super::quick::{Strategy, quicksort};
use super::{Compare, insertion_sort, is_few, sort_if_easy};
use crate::Relocatable;

#[inline]
pub(crate) fn sort_unstable<T: Relocatable>(
    mut slice: Pin<&mut [T]>,
    compare: &mut impl Compare<T>,
) {
    if slice.len() > 1 && !sort_if_easy(slice.as_mut(), compare) {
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
    if is_few::<T>(slice.len()) {
        insertion_sort(slice, compare);
    } else {
        quicksort(slice, &mut Select(index), compare);
    }
}

struct Sort;

impl<T: Relocatable> Strategy<T> for Sort {
    fn order_short(&self, elements: &mut [&T], _: usize, compare: &mut impl Compare<T>) {
        network::sort(elements, compare);
    }
}

struct Select(usize);

impl<T: Relocatable> Strategy<T> for Select {
    // Ordering references moves nearly every element, and a few partitions move far fewer.
    const SHORT: usize = if cfg!(miri) { SHORT } else { 256 };

    fn order_short(&self, elements: &mut [&T], start: usize, compare: &mut impl Compare<T>) {
        if elements.len() <= TINY {
            network::sort(elements, compare);
        } else {
            elements.select_nth_unstable_by(self.0 - start, |a, b| compare(a, b));
        }
    }

    fn only_index(&self) -> Option<usize> {
        Some(self.0)
    }
}
