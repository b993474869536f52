//! The standard traits, as `HashSet` has them.

use core::fmt;
use core::hash::{BuildHasher, Hash};

use relocate_core::{CloneInit, Relocatable};

use super::{IntoIter, Iter, RelocMap, RelocSet};
use crate::allocator::Allocator;
use crate::bounds::UnpinElement;

impl<K, S: Default, A: Allocator + Default> Default for RelocSet<K, S, A> {
    #[inline]
    fn default() -> Self {
        Self { map: RelocMap::default() }
    }
}

/// Each copy is built in its slot, so keys may be `Clone` or only [`CloneInit`].
impl<K: CloneInit, S: Clone, A: Allocator> Clone for RelocSet<K, S, A> {
    #[inline]
    fn clone(&self) -> Self {
        Self { map: self.map.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.map.clone_from(&source.map);
    }
}

impl<K: fmt::Debug, S, A: Allocator> fmt::Debug for RelocSet<K, S, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl<K: Hash + Eq, S: BuildHasher, A: Allocator> PartialEq for RelocSet<K, S, A> {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map
    }
}

impl<K: Hash + Eq, S: BuildHasher, A: Allocator> Eq for RelocSet<K, S, A> {}

impl<K: Relocatable + Hash + Eq, S: BuildHasher, A: Allocator> Extend<K> for RelocSet<K, S, A> {
    #[inline]
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        self.map.extend(keys.into_iter().map(|key| (key, ())));
    }
}

impl<'a, K: Relocatable + Hash + Eq + Copy, S: BuildHasher, A: Allocator> Extend<&'a K>
    for RelocSet<K, S, A>
{
    #[inline]
    fn extend<I: IntoIterator<Item = &'a K>>(&mut self, keys: I) {
        self.extend(keys.into_iter().copied());
    }
}

impl<K: Relocatable + Hash + Eq, S: BuildHasher + Default, A: Allocator + Default> FromIterator<K>
    for RelocSet<K, S, A>
{
    #[inline]
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        Self { map: keys.into_iter().map(|key| (key, ())).collect() }
    }
}

#[cfg(feature = "std")]
impl<K: Relocatable + Hash + Eq, const N: usize> From<[K; N]> for RelocSet<K> {
    #[inline]
    fn from(keys: [K; N]) -> Self {
        keys.into_iter().collect()
    }
}

impl<K: UnpinElement, S, A: Allocator> IntoIterator for RelocSet<K, S, A> {
    type Item = K;
    type IntoIter = IntoIter<K, A>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        IntoIter(self.map.into_keys())
    }
}

impl<'a, K, S, A: Allocator> IntoIterator for &'a RelocSet<K, S, A> {
    type Item = &'a K;
    type IntoIter = Iter<'a, K>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
