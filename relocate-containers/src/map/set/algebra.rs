//! Comparing and combining two sets.

use core::hash::{BuildHasher, Hash};
use core::ops::{BitAnd, BitOr, BitXor, Sub};

use relocate_core::{CloneInit, Relocatable};

use super::RelocSet;
use crate::allocator::Allocator;

impl<K: Hash + Eq, S: BuildHasher, A: Allocator> RelocSet<K, S, A> {
    /// The keys that are here but not in `other`.
    #[inline]
    pub fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> + Clone {
        self.iter().filter(|&key| !other.contains(key))
    }

    /// The keys that are in exactly one of the two.
    #[inline]
    pub fn symmetric_difference<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = &'a K> + Clone {
        self.difference(other).chain(other.difference(self))
    }

    /// The keys that are in both. They may come from either.
    #[inline]
    pub fn intersection<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> + Clone {
        let (smaller, larger) = self.by_size(other);
        smaller.iter().filter(|&key| larger.contains(key))
    }

    /// The keys that are in either, once each.
    #[inline]
    pub fn union<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> + Clone {
        let (smaller, larger) = self.by_size(other);
        larger.iter().chain(smaller.difference(larger))
    }

    /// Whether no key is in both.
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.intersection(other).next().is_none()
    }

    /// Whether `other` has every key that is here.
    pub fn is_subset(&self, other: &Self) -> bool {
        self.len() <= other.len() && self.difference(other).next().is_none()
    }

    /// Whether every key of `other` is here.
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }

    #[inline]
    fn by_size<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if self.len() <= other.len() { (self, other) } else { (other, self) }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $keys:ident),*) => {$(
        #[doc = concat!("A set of copies of the [`", stringify!($keys), "`](RelocSet::", stringify!($keys), ").")]
        impl<K, S, A> $trait for &RelocSet<K, S, A>
        where
            K: Relocatable + CloneInit + Hash + Eq,
            S: BuildHasher + Default,
            A: Allocator,
        {
            type Output = RelocSet<K, S, A>;

            fn $method(self, other: Self) -> Self::Output {
                let mut set = RelocSet::with_hasher_in(S::default(), self.allocator().clone());
                set.emplace_all(self.$keys(other).map(K::clone_init));
                set
            }
        }
    )*};
}

operators!(BitOr bitor union, BitAnd bitand intersection, BitXor bitxor symmetric_difference, Sub sub difference);
