macro_rules! access {
    ($T:ty, $S:ty, $($pub:ident where $Self:ty: $Bound:path)?) => {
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
        #[allow(unsafe_code)]
        #[inline]
        $($pub)? unsafe fn set_len(&mut self, len: usize)
        where
            $($Self: $Bound,)?
        {
            // SAFETY: the first `len` slots are live, and the others hold nothing pinned.
            unsafe { raw(self).set_len(len) }
        }
    };
}
