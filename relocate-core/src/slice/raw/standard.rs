//! Hands trivial elements to the standard library.

use core::cmp::Ordering;
use core::pin::Pin;

use crate::Relocatable;

/// Whether the standard library's algorithms are correct for `T`, and the best choice. They move
/// an element at every step and keep copies on the stack, which suits only small ones.
pub(crate) const fn suits_std<T: Relocatable>() -> bool {
    T::KIND.is_trivial() && !T::SPARSE && size_of::<T>() <= 64
}

/// A pinned slice of trivial elements.
///
/// Invariant: the reference goes only to algorithms that move elements by byte copies, lend them
/// out only as `&T`, and keep them all even if they unwind.
pub(crate) struct Standard<'a, T>(&'a mut [T]);

macro_rules! forward {
    ($(
        $(#[$cfg:meta])* $name:ident $(<$K:ident>)? ($($arg:ident: $type:ty),*) $(if $T:ident)?;
    )*) => {$(
        $(#[$cfg])*
        #[inline]
        pub(crate) fn $name$(<$K: Ord>)?(self, $($arg: $type),*) $(where $T: Ord)? {
            self.0.$name($($arg),*);
        }
    )*};
}

impl<'a, T: Relocatable> Standard<'a, T> {
    #[inline]
    pub(crate) fn new(slice: Pin<&'a mut [T]>) -> Self {
        assert!(T::KIND.is_trivial());
        // SAFETY: a byte copy relocates a trivial value, and the invariant allows nothing else.
        Self(unsafe { slice.get_unchecked_mut() })
    }

    forward! {
        reverse();
        #[cfg(feature = "alloc")] sort() if T;
        #[cfg(feature = "alloc")] sort_by(compare: impl FnMut(&T, &T) -> Ordering);
        #[cfg(feature = "alloc")] sort_by_key<K>(key: impl FnMut(&T) -> K);
        #[cfg(feature = "alloc")] sort_by_cached_key<K>(key: impl FnMut(&T) -> K);
        sort_unstable() if T;
        sort_unstable_by(compare: impl FnMut(&T, &T) -> Ordering);
        sort_unstable_by_key<K>(key: impl FnMut(&T) -> K);
        select_nth_unstable_by(index: usize, compare: impl FnMut(&T, &T) -> Ordering);
    }
}
