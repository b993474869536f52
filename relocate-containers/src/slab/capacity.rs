//! Control over the capacity.

use relocate_core::Relocatable;

use super::RelocSlab;
use crate::allocator::{Allocator, Global};
use crate::raw::Growth;
use crate::{RelocVec, ReserveError};

impl<T: Relocatable> RelocSlab<T> {
    /// An empty slab with room for `capacity` values.
    ///
    /// # Panics
    ///
    /// Fails as [`reserve`](Self::reserve) does.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn with_capacity(capacity: usize) -> Self {
        Self::with_capacity_in(capacity, Global)
    }

    /// Like [`with_capacity`](Self::with_capacity), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room.
    #[inline]
    pub fn try_with_capacity(capacity: usize) -> Result<Self, ReserveError> {
        Self::try_with_capacity_in(capacity, Global)
    }
}

impl<T: Relocatable, A: Allocator> RelocSlab<T, A> {
    /// Like [`new_in`](Self::new_in), with room for `capacity` values.
    ///
    /// # Panics
    ///
    /// Fails as [`reserve`](Self::reserve) does.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn with_capacity_in(capacity: usize, allocator: A) -> Self {
        let mut this = Self::new_in(allocator);
        this.reserve_exact(capacity);
        this
    }

    /// Like [`with_capacity_in`](Self::with_capacity_in), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room.
    #[inline]
    pub fn try_with_capacity_in(capacity: usize, allocator: A) -> Result<Self, ReserveError> {
        let mut this = Self::new_in(allocator);
        this.try_reserve_exact(capacity)?;
        Ok(this)
    }

    /// Makes room for at least `additional` more values. If the slab must grow, it grows to what is
    /// needed or to twice its capacity, whichever is more.
    ///
    /// # Panics
    ///
    /// Panics if the size overflows, or if there would be more than `u32::MAX` values. If the
    /// allocator refuses, calls its error handler as `Vec` does.
    #[inline]
    #[track_caller]
    pub fn reserve(&mut self, additional: usize) {
        if let Err(error) = self.try_reserve(additional) {
            error.raise();
        }
    }

    /// Like [`reserve`](Self::reserve), but grows only to what is needed.
    #[inline]
    #[track_caller]
    pub fn reserve_exact(&mut self, additional: usize) {
        if let Err(error) = self.try_reserve_exact(additional) {
            error.raise();
        }
    }

    /// Like [`reserve`](Self::reserve), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room. Each value is still under its key, but may have moved.
    #[inline]
    pub fn try_reserve(&mut self, additional: usize) -> Result<(), ReserveError> {
        self.try_grow(additional, Growth::Amortized)
    }

    /// Like [`reserve_exact`](Self::reserve_exact), but returns an error.
    ///
    /// # Errors
    ///
    /// As for [`try_reserve`](Self::try_reserve).
    #[inline]
    pub fn try_reserve_exact(&mut self, additional: usize) -> Result<(), ReserveError> {
        self.try_grow(additional, Growth::Exact)
    }

    /// Gives back unused memory. The slab keeps 16 bytes for each value that it has ever held at
    /// once, by which it knows old keys. If the allocator refuses, it keeps what it has.
    #[inline]
    pub fn shrink_to_fit(&mut self) {
        self.shrink_to(0);
    }

    /// Like [`shrink_to_fit`](Self::shrink_to_fit), but keeps room for `capacity` values.
    #[inline]
    pub fn shrink_to(&mut self, capacity: usize) {
        self.values.shrink_to(capacity);
        self.directory.shrink_to(capacity);
    }

    #[inline]
    fn try_grow(&mut self, additional: usize, growth: Growth) -> Result<(), ReserveError> {
        let total = self.len().checked_add(additional).ok_or(ReserveError::CapacityOverflow)?;
        // In this order, either sort of overflow is refused before anything is allocated.
        self.directory.missing(total)?;
        try_reserve(&mut self.values, additional, growth)?;
        self.directory.try_reserve(total, growth)
    }
}

#[inline]
pub(super) fn try_reserve<T: Relocatable>(
    vec: &mut RelocVec<T, impl Allocator>,
    additional: usize,
    growth: Growth,
) -> Result<(), ReserveError> {
    match growth {
        Growth::Amortized => vec.try_reserve(additional),
        Growth::Exact => vec.try_reserve_exact(additional),
    }
}
