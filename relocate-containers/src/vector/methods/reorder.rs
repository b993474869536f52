macro_rules! reorder {
    ($T:ty, $($pub:ident where $Self:ty: $Bound:path)?) => {
        /// Exchanges the elements at `a` and `b`. See [`Reorder::swap`].
        #[inline]
        #[track_caller]
        $($pub)? fn swap(&mut self, a: usize, b: usize)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().swap(a, b);
        }

        /// Exchanges the elements with those of `other`. See [`Reorder::swap_ranges`].
        #[inline]
        #[track_caller]
        $($pub)? fn swap_ranges(&mut self, other: Pin<&mut [$T]>)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().swap_ranges(other);
        }

        /// Reverses the order of the elements. See [`Reorder::reverse`].
        #[inline]
        $($pub)? fn reverse(&mut self)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().reverse();
        }

        /// Moves the first `mid` elements to the end. See [`Reorder::rotate_left`].
        #[inline]
        #[track_caller]
        $($pub)? fn rotate_left(&mut self, mid: usize)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().rotate_left(mid);
        }

        /// Moves the last `k` elements to the front. See [`Reorder::rotate_right`].
        #[inline]
        #[track_caller]
        $($pub)? fn rotate_right(&mut self, k: usize)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().rotate_right(k);
        }

        /// Moves the elements that satisfy `predicate` to the front, and counts them.
        /// See [`Reorder::partition`].
        #[inline]
        $($pub)? fn partition<F: FnMut(&$T) -> bool>(&mut self, predicate: F) -> usize
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().partition(predicate)
        }

        /// Sorts, and keeps equal elements in order. See [`Reorder::sort`].
        #[cfg(feature = "alloc")]
        #[inline]
        $($pub)? fn sort(&mut self)
        where
            $T: Ord,
            $($Self: $Bound,)?
        {
            self.as_pin_slice().sort();
        }

        /// Sorts stably with a comparator. See [`Reorder::sort_by`].
        #[cfg(feature = "alloc")]
        #[inline]
        $($pub)? fn sort_by<F: FnMut(&$T, &$T) -> Ordering>(&mut self, compare: F)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().sort_by(compare);
        }

        /// Sorts stably by a key. See [`Reorder::sort_by_key`].
        #[cfg(feature = "alloc")]
        #[inline]
        $($pub)? fn sort_by_key<K: Ord, F: FnMut(&$T) -> K>(&mut self, key: F)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().sort_by_key(key);
        }

        /// Sorts stably by a key that is computed once. See [`Reorder::sort_by_cached_key`].
        #[cfg(feature = "alloc")]
        #[inline]
        $($pub)? fn sort_by_cached_key<K: Ord, F: FnMut(&$T) -> K>(&mut self, key: F)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().sort_by_cached_key(key);
        }

        /// Sorts without allocating. See [`Reorder::sort_unstable`].
        #[inline]
        $($pub)? fn sort_unstable(&mut self)
        where
            $T: Ord,
            $($Self: $Bound,)?
        {
            self.as_pin_slice().sort_unstable();
        }

        /// Sorts with a comparator, without allocating. See [`Reorder::sort_unstable_by`].
        #[inline]
        $($pub)? fn sort_unstable_by<F: FnMut(&$T, &$T) -> Ordering>(&mut self, compare: F)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().sort_unstable_by(compare);
        }

        /// Sorts by a key, without allocating. See [`Reorder::sort_unstable_by_key`].
        #[inline]
        $($pub)? fn sort_unstable_by_key<K: Ord, F: FnMut(&$T) -> K>(&mut self, key: F)
        where
            $($Self: $Bound,)?
        {
            self.as_pin_slice().sort_unstable_by_key(key);
        }

        /// Puts at `index` the element that sorting would, and returns the parts around it. They
        /// are pinned; if `T` is `Unpin`, [`Pin::get_mut`] gives what `Vec` returns.
        /// See [`Reorder::select_nth_unstable`].
        #[inline]
        #[track_caller]
        $($pub)? fn select_nth_unstable(&mut self, index: usize) -> Around<'_, $T>
        where
            $T: Ord,
            $($Self: $Bound,)?
        {
            self.select_nth_unstable_by(index, Ord::cmp)
        }

        /// Selects with a comparator. See [`Reorder::select_nth_unstable_by`].
        #[inline]
        #[track_caller]
        $($pub)? fn select_nth_unstable_by<F>(&mut self, index: usize, compare: F) -> Around<'_, $T>
        where
            F: FnMut(&$T, &$T) -> Ordering,
            $($Self: $Bound,)?
        {
            self.as_pin_slice().select_nth_unstable_by(index, compare);
            split_around_pin(self.as_pin_slice(), index)
        }

        /// Selects by a key. See [`Reorder::select_nth_unstable_by_key`].
        #[inline]
        #[track_caller]
        $($pub)? fn select_nth_unstable_by_key<K, F>(
            &mut self,
            index: usize,
            key: F,
        ) -> Around<'_, $T>
        where
            K: Ord,
            F: FnMut(&$T) -> K,
            $($Self: $Bound,)?
        {
            self.as_pin_slice().select_nth_unstable_by_key(index, key);
            split_around_pin(self.as_pin_slice(), index)
        }
    };
}
