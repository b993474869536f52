//! The stable sorts.

use alloc::vec::Vec;
use core::ops::Range;
use core::pin::Pin;
use core::ptr;

use super::indirect::{SHORT, index_of, permute};
use super::quick::{Strategy, quicksort};
use super::{Compare, network, sort_if_easy};
use crate::Relocatable;
use crate::slice::raw::separate;

#[inline]
pub(crate) fn sort_stable<T: Relocatable>(mut slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) {
    if slice.len() < 2 || sort_if_easy(slice.as_mut(), compare) {
        return;
    }
    // References are the faster way until their cache misses outweigh moving each element at every
    // partition, which takes longer for a large one.
    let unpartitioned = if cfg!(miri) { 80 } else { size_of::<T>().max(32).saturating_mul(2048) };
    if slice.len() > SHORT && slice.len() <= unpartitioned {
        sort_indirectly(slice, compare);
    } else {
        quicksort(slice, &mut Stable { flags: Vec::new(), scratch: Vec::new() }, compare);
    }
}

pub(crate) fn sort_by_cached_key<T: Relocatable, K: Ord>(
    slice: Pin<&mut [T]>,
    key: impl FnMut(&T) -> K,
) {
    if slice.len() > 1 && size_of::<T>() != 0 {
        // The index breaks ties, which makes the order stable.
        let mut keyed: Vec<(K, usize)> = slice.iter().map(key).zip(0..).collect();
        keyed.sort_unstable();
        let mut sources: Vec<usize> = keyed.into_iter().map(|(_, index)| index).collect();
        permute(slice, &mut sources);
    }
}

fn sort_indirectly<T: Relocatable>(slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) {
    let mut elements: Vec<&T> = slice.iter().collect();
    elements.sort_by(|a, b| compare(a, b));
    let mut sources: Vec<_> = elements.into_iter().map(|item| index_of(&slice, item)).collect();
    permute(slice, &mut sources);
}

/// Buffers that the first partition allocates, and the later ones reuse.
struct Stable<T> {
    flags: Vec<bool>,
    /// Always empty: only its capacity is used.
    scratch: Vec<T>,
}

impl<T: Relocatable> Strategy<T> for Stable<T> {
    fn partition(
        &mut self,
        slice: Pin<&mut [T]>,
        pivot: usize,
        pivot_first: bool,
        mut goes_first: impl FnMut(&T, &T) -> bool,
    ) -> Range<usize> {
        self.scratch.reserve_exact(slice.len());
        self.flags.clear();
        self.flags.reserve_exact(slice.len());
        let mut verdict = |element| goes_first(element, &slice[pivot]);
        self.flags.extend(slice[..pivot].iter().map(&mut verdict));
        self.flags.push(pivot_first);
        self.flags.extend(slice[pivot + 1..].iter().map(&mut verdict));
        let count = separate(slice, &self.flags, self.scratch.spare_capacity_mut());
        count..count
    }

    fn order_short(&self, elements: &mut [&T], _: usize, compare: &mut impl Compare<T>) {
        // Addresses break the ties, which makes the faster, unstable sort stable.
        network::sort(elements, &mut |a, b| {
            compare(a, b).then(ptr::from_ref(a).cmp(&ptr::from_ref(b)))
        });
    }

    fn fall_back(&mut self, slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) {
        sort_indirectly(slice, compare);
    }
}
