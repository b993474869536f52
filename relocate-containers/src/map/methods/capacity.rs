use core::hash::{BuildHasher, Hash};

use relocate_core::Relocatable;

use super::{RelocMap, rehash};
use crate::ReserveError;
use crate::allocator::Allocator;

impl<K, V, S, A: Allocator> RelocMap<K, V, S, A> {
    /// The number of entries.
    #[inline]
    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// Whether there are no entries.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many entries fit before any moves. Erasing can lower this, until the table is rebuilt.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.table.capacity()
    }
}

impl<K: Relocatable + Hash + Eq, V: Relocatable, S: BuildHasher, A: Allocator>
    RelocMap<K, V, S, A>
{
    /// Makes room for `additional` more entries.
    ///
    /// # Panics
    ///
    /// Panics if the size overflows, and calls the allocation error handler if memory is refused.
    #[inline]
    #[track_caller]
    pub fn reserve(&mut self, additional: usize) {
        if let Err(error) = self.try_reserve(additional) {
            error.raise();
        }
    }

    /// Like [`reserve`](Self::reserve), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room.
    #[inline]
    pub fn try_reserve(&mut self, additional: usize) -> Result<(), ReserveError> {
        self.table.try_reserve(additional, rehash(&self.hasher))
    }

    /// Moves the entries to the smallest table that holds them.
    #[inline]
    pub fn shrink_to_fit(&mut self) {
        self.shrink_to(0);
    }

    /// Like [`shrink_to_fit`](Self::shrink_to_fit), but keeps room for `capacity` entries.
    #[inline]
    pub fn shrink_to(&mut self, capacity: usize) {
        if let Err(error) = self.table.try_shrink_to(capacity, rehash(&self.hasher)) {
            error.raise();
        }
    }
}
