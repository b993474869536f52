//! Random input text.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use cpp_peers::Word;

/// Random lowercase words.
pub(crate) struct Text {
    letters: Vec<u8>,
    lengths: Vec<usize>,
}

impl Text {
    /// Words that fit a string's inline buffer.
    pub(crate) fn short(count: usize, seed: u64) -> Self {
        Self::new(count, seed, 1..=15)
    }

    /// Words of which about half go to the heap.
    pub(crate) fn mixed(count: usize, seed: u64) -> Self {
        Self::new(count, seed, 1..=30)
    }

    fn new(count: usize, seed: u64, lengths: RangeInclusive<usize>) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let lengths: Vec<_> = (0..count).map(|_| rng.usize(lengths.clone())).collect();
        let letters = (0..lengths.iter().sum()).map(|_: usize| rng.u8(b'a'..=b'z')).collect();
        Self { letters, lengths }
    }

    pub(crate) fn words(&self) -> Vec<Word<'_>> {
        let mut rest = &self.letters[..];
        let mut next = |len| Word::new(rest.split_off(..len).expect("enough letters"));
        self.lengths.iter().map(|&len| next(len)).collect()
    }
}

/// A checksum that depends on every item and on their order.
pub(crate) fn digest(items: impl IntoIterator<Item: Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    items.into_iter().for_each(|item| item.hash(&mut hasher));
    hasher.finish()
}
