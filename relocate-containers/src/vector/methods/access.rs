macro_rules! access {
    ($T:ty, $S:ty, $($pub:ident where $Self:ty: $Bound:path)?) => {
        /// The element at `index`, or `None` if there is none.
        ///
        /// ```
        /// # use relocate_containers::RelocVec;
        /// let mut numbers = RelocVec::from([1, 2]);
        /// numbers.get_pin(1).unwrap().set(5);
        /// assert_eq!(numbers, [1, 5]);
        /// assert!(numbers.get_pin(2).is_none());
        /// ```
        #[inline]
        $($pub)? fn get_pin(&mut self, index: usize) -> Option<Pin<&mut $T>>
        where
            $($Self: $Bound,)?
        {
            raw(self).get_pin(index)
        }

        /// Several elements or subslices at once. See
        /// [`SliceMut::get_disjoint_pin`](relocate_core::slice::SliceMut::get_disjoint_pin).
        ///
        /// # Errors
        ///
        /// Says whether an index is out of bounds or two overlap.
        #[inline]
        $($pub)? fn get_disjoint_pin<I: PinIndex<$T>, const N: usize>(
            &mut self,
            indices: [I; N],
        ) -> Result<[Pin<&mut I::Output>; N], DisjointError>
        where
            $($Self: $Bound,)?
        {
            get_disjoint_pin(self.as_pin_slice(), indices)
        }

        /// The first element, or `None` if there is none.
        #[inline]
        $($pub)? fn first_pin(&mut self) -> Option<Pin<&mut $T>>
        where
            $($Self: $Bound,)?
        {
            self.iter_pin().next()
        }

        /// The last element, or `None` if there is none.
        #[inline]
        $($pub)? fn last_pin(&mut self) -> Option<Pin<&mut $T>>
        where
            $($Self: $Bound,)?
        {
            self.iter_pin().next_back()
        }

        /// Iterates over the elements as `Pin<&mut T>`.
        #[inline]
        $($pub)? fn iter_pin(&mut self) -> IterPin<'_, $T>
        where
            $($Self: $Bound,)?
        {
            IterPin::new(self.as_pin_slice())
        }

        /// The elements as a pinned slice.
        #[inline]
        $($pub)? fn as_pin_slice(&mut self) -> Pin<&mut [$T]>
        where
            $($Self: $Bound,)?
        {
            raw(self).as_pin_slice()
        }

        /// The elements as a plain slice.
        #[inline]
        $($pub)? fn as_mut_slice(&mut self) -> &mut [$T]
        where
            $T: UnpinElement,
            $($Self: $Bound,)?
        {
            self.as_pin_slice().get_mut()
        }

        /// Like [`as_ptr`](Vector::as_ptr), for writing. The elements stay pinned.
        #[inline]
        $($pub)? fn as_mut_ptr(&mut self) -> *mut $T
        where
            $($Self: $Bound,)?
        {
            raw(self).as_mut_ptr()
        }

        /// The vacant slots. Fill some, then call [`set_len`](Self::set_len).
        #[inline]
        $($pub)? fn spare_capacity_mut(&mut self) -> &mut [MaybeUninit<$T>]
        where
            $($Self: $Bound,)?
        {
            raw(self).spare_capacity_mut()
        }

        /// Sets the length, after foreign code has built or destroyed elements.
        ///
        /// # Safety
        ///
        /// `len` must be at most the capacity, and the first `len` slots must hold live elements.
        /// Unlike with `Vec`, elements that this cuts off must already have been dropped or
        /// relocated, unless they are `Unpin`.
        #[inline]
        $($pub)? unsafe fn set_len(&mut self, len: usize)
        where
            $($Self: $Bound,)?
        {
            // SAFETY: the caller's promise is the vector's invariant.
            unsafe { raw(self).set_len(len) }
        }
    };
}
