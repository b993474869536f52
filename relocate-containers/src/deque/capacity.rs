//! Control over the capacity.

use relocate_core::Relocatable;

use super::RelocDeque;
use crate::allocator::{Allocator, Global};
use crate::raw::Growth;
use crate::{RelocVec, ReserveError};

impl<T: Relocatable> RelocDeque<T> {
    /// An empty deque with room for `capacity` elements.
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

impl<T: Relocatable, A: Allocator> RelocDeque<T, A> {
    /// Like [`new_in`](Self::new_in), with room for `capacity` elements.
    ///
    /// # Panics
    ///
    /// Fails as [`reserve`](Self::reserve) does.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn with_capacity_in(capacity: usize, allocator: A) -> Self {
        RelocVec::with_capacity_in(capacity, allocator).into()
    }

    /// Like [`with_capacity_in`](Self::with_capacity_in), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room.
    #[inline]
    pub fn try_with_capacity_in(capacity: usize, allocator: A) -> Result<Self, ReserveError> {
        RelocVec::try_with_capacity_in(capacity, allocator).map(Self::from)
    }

    /// Makes room for at least `additional` more elements. If the deque must grow, it grows to what
    /// is needed or to twice its capacity, whichever is more.
    ///
    /// # Panics
    ///
    /// Panics if the size overflows. If the allocator refuses, calls its error handler as `VecDeque`
    /// does.
    #[inline]
    #[track_caller]
    pub fn reserve(&mut self, additional: usize) {
        self.raw.reserve(additional, Growth::Amortized);
    }

    /// Like [`reserve`](Self::reserve), but grows only to what is needed.
    #[inline]
    #[track_caller]
    pub fn reserve_exact(&mut self, additional: usize) {
        self.raw.reserve(additional, Growth::Exact);
    }

    /// Like [`reserve`](Self::reserve), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room. Nothing has moved.
    #[inline]
    pub fn try_reserve(&mut self, additional: usize) -> Result<(), ReserveError> {
        self.raw.try_reserve(additional, Growth::Amortized)
    }

    /// Like [`reserve_exact`](Self::reserve_exact), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room. Nothing has moved.
    #[inline]
    pub fn try_reserve_exact(&mut self, additional: usize) -> Result<(), ReserveError> {
        self.raw.try_reserve(additional, Growth::Exact)
    }

    /// Gives back unused memory. If the allocator refuses, the deque keeps what it has.
    #[inline]
    pub fn shrink_to_fit(&mut self) {
        self.shrink_to(0);
    }

    /// Like [`shrink_to_fit`](Self::shrink_to_fit), but keeps room for `capacity` elements.
    #[inline]
    pub fn shrink_to(&mut self, capacity: usize) {
        self.raw.shrink_to(capacity);
    }
}
