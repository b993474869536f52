//! Keys to sort, and ways to sort them.

use std::cmp::Ordering;
use std::pin::Pin;

use relocate_core::prelude::*;
use test_support::sized;

/// The longest slice that is sorted by references on the stack. The unstable sort partitions
/// longer ones first.
pub(crate) const SHORT: usize = sized(2048, 64);

/// The longest slice of `T` that the stable sort does not partition.
pub(crate) fn long<T>() -> usize {
    sized(size_of::<T>().max(32) * 2048, 80)
}

pub(crate) fn ascending(len: usize) -> Vec<u32> {
    (0..len as u32).collect()
}

pub(crate) fn shuffled(len: usize) -> Vec<u32> {
    let mut keys = ascending(len);
    fastrand::Rng::with_seed(len as u64).shuffle(&mut keys);
    keys
}

pub(crate) fn sorted(mut keys: Vec<u32>) -> Vec<u32> {
    keys.sort_unstable();
    keys
}

/// The shapes of input that trouble one sort or another. Miri has time for only one.
pub(crate) fn patterns(len: usize) -> Vec<(&'static str, Vec<u32>)> {
    let (end, random) = (len as u32, shuffled(len));
    if cfg!(miri) {
        return vec![("random", random)];
    }
    vec![
        ("sorted", ascending(len)),
        ("reversed", (0..end).rev().collect()),
        ("reversed with ties", (0..end).rev().map(|key| key / 2).collect()),
        ("all equal", vec![7; len]),
        ("few distinct", random.iter().map(|key| key % 3).collect()),
        ("mostly the least", random.iter().map(|key| key.saturating_sub(end - end / 9)).collect()),
        ("sawtooth", (0..end).map(|key| key % (end / 63).max(5)).collect()),
        ("organ pipe", (0..end).map(|key| key.min(end - key)).collect()),
        ("sorted but for the last", (1..=end).map(|key| key % end).collect()),
        ("random", random),
    ]
}

/// The algorithms that take a comparator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Algorithm {
    Stable,
    Unstable,
    Median,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 3] = [Self::Stable, Self::Unstable, Self::Median];

    pub(crate) fn run<T: Relocatable>(
        self,
        mut slice: Pin<&mut [T]>,
        compare: &mut dyn FnMut(&T, &T) -> Ordering,
    ) {
        match self {
            Self::Stable => slice.sort_by(compare),
            Self::Unstable => slice.sort_unstable_by(compare),
            Self::Median if slice.is_empty() => {}
            Self::Median => _ = slice.select_nth_unstable_by(slice.len() / 2, compare),
        }
    }

    /// Fails unless `output` is what this algorithm may make of `input`.
    #[track_caller]
    pub(crate) fn check(self, input: &[u32], output: &[u32], context: &str) {
        let (len, expected) = (input.len(), sorted(input.to_vec()));
        let correct = match self {
            Self::Median if len > 0 => is_selected(output, len / 2, &expected),
            _ => output == expected,
        };
        assert!(correct, "{self:?} on {len} elements, {context}");
    }
}

/// Whether `keys` has the right key at `index`, and the right ones on each side of it.
pub(crate) fn is_selected(keys: &[u32], index: usize, in_order: &[u32]) -> bool {
    let mut keys = keys.to_vec();
    keys[..index].sort_unstable();
    keys[index + 1..].sort_unstable();
    keys == in_order
}
