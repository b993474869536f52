//! The standard traits that treat a vector as its slice.

use core::borrow::{Borrow, BorrowMut};
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Deref, DerefMut, Index, IndexMut};
use core::slice::SliceIndex;

use super::Vector;
use crate::storage::Storage;

impl<T, S: Storage<T>> Deref for Vector<T, S> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T: Unpin, S: Storage<T>> DerefMut for Vector<T, S> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.raw.as_pin_slice().get_mut()
    }
}

impl<T, S: Storage<T>, I: SliceIndex<[T]>> Index<I> for Vector<T, S> {
    type Output = I::Output;

    #[inline]
    fn index(&self, index: I) -> &I::Output {
        &(**self)[index]
    }
}

impl<T: Unpin, S: Storage<T>, I: SliceIndex<[T]>> IndexMut<I> for Vector<T, S> {
    #[inline]
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        &mut (**self)[index]
    }
}

impl<T, S: Storage<T>> AsRef<[T]> for Vector<T, S> {
    #[inline]
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T: Unpin, S: Storage<T>> AsMut<[T]> for Vector<T, S> {
    #[inline]
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T, S: Storage<T>> Borrow<[T]> for Vector<T, S> {
    #[inline]
    fn borrow(&self) -> &[T] {
        self
    }
}

impl<T: Unpin, S: Storage<T>> BorrowMut<[T]> for Vector<T, S> {
    #[inline]
    fn borrow_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T: fmt::Debug, S: Storage<T>> fmt::Debug for Vector<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

impl<T: Hash, S: Storage<T>> Hash for Vector<T, S> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

macro_rules! eq_as_slices {
    ($([$($generics:tt)*] $left:ty, $right:ty;)*) => {$(
        impl<T: PartialEq<U>, U, $($generics)*> PartialEq<$right> for $left {
            #[inline]
            fn eq(&self, other: &$right) -> bool {
                self[..] == other[..]
            }
        }
    )*};
}

eq_as_slices! {
    [S: Storage<T>, R: Storage<U>] Vector<T, S>, Vector<U, R>;
    [S: Storage<T>] Vector<T, S>, [U];
    [S: Storage<T>] Vector<T, S>, &[U];
    [S: Storage<T>, const N: usize] Vector<T, S>, [U; N];
    [S: Storage<T>, const N: usize] Vector<T, S>, &[U; N];
    [S: Storage<U>] [T], Vector<U, S>;
    [S: Storage<U>] &[T], Vector<U, S>;
}

#[cfg(feature = "alloc")]
eq_as_slices! {
    [S: Storage<T>] Vector<T, S>, alloc::vec::Vec<U>;
    [S: Storage<U>] alloc::vec::Vec<T>, Vector<U, S>;
}

impl<T: Eq, S: Storage<T>> Eq for Vector<T, S> {}

impl<T: PartialOrd, S: Storage<T>> PartialOrd for Vector<T, S> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.as_slice().partial_cmp(other)
    }
}

impl<T: Ord, S: Storage<T>> Ord for Vector<T, S> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_slice().cmp(other)
    }
}

/// Appends the bytes. A write that does not fit adds nothing, and fails with `OutOfMemory`.
#[cfg(feature = "std")]
impl<S: crate::storage::Reserve<u8> + Unpin> std::io::Write for Vector<u8, S> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.try_extend_from_slice(bytes).map_err(|_| std::io::ErrorKind::OutOfMemory)?;
        Ok(bytes.len())
    }

    #[inline]
    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
