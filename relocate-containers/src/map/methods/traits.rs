//! The standard traits, as `HashMap` has them.

use core::fmt;
use core::hash::{BuildHasher, Hash};
use core::ops::Index;

use relocate_core::{CloneInit, Relocatable};

use super::RelocMap;
use crate::allocator::Allocator;
use crate::bounds::UnpinElement;
use crate::map::{IntoIter, Iter, IterMut, Query};

impl<K, V, S: Default, A: Allocator + Default> Default for RelocMap<K, V, S, A> {
    #[inline]
    fn default() -> Self {
        Self::with_hasher_in(S::default(), A::default())
    }
}

/// Each copy is built in its slot, so keys and values may be `Clone` or only [`CloneInit`].
impl<K: CloneInit, V: CloneInit, S: Clone, A: Allocator> Clone for RelocMap<K, V, S, A> {
    #[inline]
    fn clone(&self) -> Self {
        let mut copy = Self::with_hasher_in(self.hasher.clone(), self.allocator().clone());
        copy.table.clone_from(&self.table);
        copy
    }

    /// Keeps the table if it has the right size. After a panic, the map is empty.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.clear();
        self.hasher.clone_from(&source.hasher);
        self.table.clone_from(&source.table);
    }
}

impl<K: fmt::Debug, V: fmt::Debug, S, A: Allocator> fmt::Debug for RelocMap<K, V, S, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

impl<K: Hash + Eq, V: PartialEq, S: BuildHasher, A: Allocator> PartialEq for RelocMap<K, V, S, A> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|(key, value)| other.get(key) == Some(value))
    }
}

impl<K: Hash + Eq, V: Eq, S: BuildHasher, A: Allocator> Eq for RelocMap<K, V, S, A> {}

impl<K, Q: Query<K> + ?Sized, V, S: BuildHasher, A: Allocator> Index<&Q> for RelocMap<K, V, S, A> {
    type Output = V;

    #[inline]
    #[track_caller]
    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("no entry found for key")
    }
}

impl<K: Relocatable + Hash + Eq, V: Relocatable, S: BuildHasher + Default, A: Allocator + Default>
    FromIterator<(K, V)> for RelocMap<K, V, S, A>
{
    #[inline]
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = Self::default();
        map.extend(entries);
        map
    }
}

#[cfg(feature = "std")]
impl<K: Relocatable + Hash + Eq, V: Relocatable, const N: usize> From<[(K, V); N]>
    for RelocMap<K, V>
{
    #[inline]
    fn from(entries: [(K, V); N]) -> Self {
        entries.into_iter().collect()
    }
}

impl<K: UnpinElement, V: UnpinElement, S, A: Allocator> IntoIterator for RelocMap<K, V, S, A> {
    type Item = (K, V);
    type IntoIter = IntoIter<K, V, A>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        // First, so that a panic in its destructor cannot leak the result.
        drop(self.hasher);
        IntoIter(self.table.into_entries())
    }
}

impl<'a, K, V, S, A: Allocator> IntoIterator for &'a RelocMap<K, V, S, A> {
    type Item = (&'a K, &'a V);
    type IntoIter = Iter<'a, K, V>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, K, V: UnpinElement, S, A: Allocator> IntoIterator for &'a mut RelocMap<K, V, S, A> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = IterMut<'a, K, V>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
