macro_rules! capacity {
    ($T:ty, $S:ty, $($pub:ident where $Self:ty: $Bound:path)?) => {
        /// Makes room for at least `additional` more elements. If the vector must grow, it grows
        /// to what is needed or to twice its capacity, whichever is more.
        ///
        /// # Panics
        ///
        /// Panics if a `FixedVec` is too small or the size overflows. If the allocator refuses,
        /// calls its error handler as `Vec` does.
        #[inline]
        #[track_caller]
        $($pub)? fn reserve(&mut self, additional: usize)
        where
            $S: Reserve<$T>,
            $($Self: $Bound,)?
        {
            raw(self).reserve(additional);
        }

        /// Like [`reserve`](Self::reserve), but grows only to what is needed.
        #[inline]
        #[track_caller]
        $($pub)? fn reserve_exact(&mut self, additional: usize)
        where
            $S: Reserve<$T>,
            $($Self: $Bound,)?
        {
            raw(self).reserve_exact(additional);
        }

        /// Like [`reserve`](Self::reserve), but returns an error.
        ///
        /// # Errors
        ///
        /// Says why there is no room. Nothing has moved.
        #[inline]
        $($pub)? fn try_reserve(&mut self, additional: usize) -> Result<(), ReserveError>
        where
            $S: Reserve<$T>,
            $($Self: $Bound,)?
        {
            raw(self).try_reserve(additional, Growth::Amortized)
        }

        /// Like [`reserve_exact`](Self::reserve_exact), but returns an error.
        ///
        /// # Errors
        ///
        /// Says why there is no room. Nothing has moved.
        #[inline]
        $($pub)? fn try_reserve_exact(&mut self, additional: usize) -> Result<(), ReserveError>
        where
            $S: Reserve<$T>,
            $($Self: $Bound,)?
        {
            raw(self).try_reserve(additional, Growth::Exact)
        }

        /// Gives back unused heap memory. A `SmallVec` moves back inline if its elements fit. If
        /// the allocator refuses, the vector keeps what it has.
        #[inline]
        $($pub)? fn shrink_to_fit(&mut self)
        where
            $S: Reserve<$T>,
            $($Self: $Bound,)?
        {
            self.shrink_to(0);
        }

        /// Like [`shrink_to_fit`](Self::shrink_to_fit), but keeps room for `capacity` elements.
        #[inline]
        $($pub)? fn shrink_to(&mut self, capacity: usize)
        where
            $S: Reserve<$T>,
            $($Self: $Bound,)?
        {
            raw(self).shrink_to(capacity);
        }
    };
}
