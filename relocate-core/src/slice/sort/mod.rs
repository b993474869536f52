//! Sorting and selection for the types that the standard library must not move, or moves slowly.
//!
//! A short slice is sorted as references, and then each element moves once. On a long one that would
//! miss the cache at every step, so quicksort first cuts it into short ones. Elements are compared
//! only where they lie, so the slice is whole whenever user code runs.

mod heap;
mod indirect;
mod network;
mod quick;
#[cfg(feature = "alloc")]
mod stable;
mod unstable;

use core::cmp::Ordering;
use core::pin::Pin;

#[cfg(feature = "alloc")]
pub(super) use stable::{sort_by_cached_key, sort_stable};
pub(super) use unstable::{select, sort_unstable};

use super::raw::{reverse, swap_at};
use crate::Relocatable;

/// A comparator.
pub(super) trait Compare<T>: FnMut(&T, &T) -> Ordering {}

impl<T, F: FnMut(&T, &T) -> Ordering> Compare<T> for F {}

/// Whether swapping `len` elements into order costs less than ordering references to them.
#[inline]
fn is_few<T>(len: usize) -> bool {
    len <= const { if size_of::<T>() <= 64 { 4 } else { 2 } }
}

#[inline]
fn insertion_sort<T: Relocatable>(mut slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) {
    for next in 1..slice.len() {
        for at in (1..=next).rev() {
            if compare(&slice[at], &slice[at - 1]).is_ge() {
                break;
            }
            swap_at(slice.as_mut(), at - 1, at);
        }
    }
}

/// Stably sorts a slice that is tiny, ascending or strictly descending, and says whether it was.
fn sort_if_easy<T: Relocatable>(slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) -> bool {
    if size_of::<T>() == 0 {
        return true;
    }
    if is_few::<T>(slice.len()) {
        insertion_sort(slice, compare);
        return true;
    }
    let mut descents = slice.windows(2).map(|pair| compare(&pair[1], &pair[0]).is_lt());
    let descending = descents.next().unwrap_or(false);
    let monotonic = descents.all(|descent| descent == descending);
    if monotonic && descending {
        reverse(slice);
    }
    monotonic
}
