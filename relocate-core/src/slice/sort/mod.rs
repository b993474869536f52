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

use super::raw::reverse;
use crate::Relocatable;

/// A comparator.
pub(super) trait Compare<T>: FnMut(&T, &T) -> Ordering {}

impl<T, F: FnMut(&T, &T) -> Ordering> Compare<T> for F {}

/// Sorts a slice that is ascending or strictly descending, and says whether it was.
fn sort_if_monotonic<T: Relocatable>(slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) -> bool {
    if size_of::<T>() == 0 {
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
