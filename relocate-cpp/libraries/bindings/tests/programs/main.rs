//! What a user of each binding would write.
#![forbid(unsafe_code)]

#[cfg(feature = "compiled")]
mod abseil;
mod eigen;
mod json;
#[cfg(feature = "compiled")]
mod protobuf;
#[cfg(feature = "compiled")]
mod yaml;

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, RandomState};

fn distinct_hashes<T: Hash>(items: &[T]) -> usize {
    let hasher = RandomState::new();
    items.iter().map(|item| hasher.hash_one(item)).collect::<HashSet<_>>().len()
}
