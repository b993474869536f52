//! Every container and kind of element, at sizes and lengths that nothing was tuned to.

mod elements;
mod lists;
mod operations;

use std::pin::Pin;

use arrayvec::ArrayVec;
use elements::{Anchored, Keyed};
use operations::{compare, compare_reordering};
use relocate_containers::{FixedVec, RelocVec, SmallVec};
use relocate_core::Relocatable;

use crate::erased;
use crate::harness::Suite;
use crate::trivial::{self, Record};

pub(crate) fn register(suite: &mut Suite) {
    // Each size gets other lengths, so that together they cover the range in a few minutes.
    size::<1, 0>(suite, &[0, 41, 10_000_000]);
    size::<3, 2>(suite, &[3, 700, 300_000]);
    size::<6, 5>(suite, &[1, 230, 50_000]);
    size::<25, 24>(suite, &[7, 5_000]);
    size::<128, 127>(suite, &[2, 90, 20_000]);
}

/// `PADDING` is `WORDS - 1`.
fn size<const WORDS: usize, const PADDING: usize>(suite: &mut Suite, lengths: &[usize]) {
    type Boxed<const PADDING: usize> = Pin<Box<Anchored<PADDING, false>>>;

    trivial::operations::<Record<WORDS>>(suite, &format!("by value, {} bytes", 8 * WORDS), lengths);
    erased::columns::<[u64; WORDS]>(suite, lengths[1], None);
    kind::<Record<WORDS>, Record<WORDS>>(suite, lengths);
    // Millions of boxes take too long to set up again for each sample.
    let lengths: Vec<_> = lengths.iter().map(|&len| len.min(200_000)).collect();
    kind::<Anchored<PADDING, false>, Boxed<PADDING>>(suite, &lengths);
    kind::<Anchored<PADDING, true>, Boxed<PADDING>>(suite, &lengths);
}

/// Our containers of `T`, through `VecMut`, against the usual ones of `Peer`.
fn kind<T: Keyed + Relocatable, Peer: Keyed>(suite: &mut Suite, lengths: &[usize]) {
    type Pinned<V> = Pin<Box<V>>;
    type Smallvec<T> = smallvec::SmallVec<[T; 6]>;

    let name = |container| format!("{container}, {:?}, {} bytes", T::KIND, size_of::<T>());
    compare::<Pinned<RelocVec<T>>, Box<Vec<Peer>>>(suite, &name("RelocVec"), lengths);
    compare_reordering::<Pinned<RelocVec<T>>, Box<Vec<Peer>>>(suite, &name("RelocVec"), lengths);
    // The inline vectors reorder by the same code, and are not meant to be long.
    let (fixed, small) = ([lengths[0] + 4], [3 * lengths[0] + 1]);
    compare::<Pinned<FixedVec<T, 12>>, Box<ArrayVec<Peer, 12>>>(suite, &name("FixedVec"), &fixed);
    compare::<Pinned<SmallVec<T, 6>>, Box<Smallvec<Peer>>>(suite, &name("SmallVec"), &small);
}
