//! The standard traits that treat a deque as a sequence, wherever its ring wraps.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};

use super::RelocDeque;
use crate::allocator::Allocator;
use crate::bounds::UnpinElement;

#[cold]
#[track_caller]
fn out_of_bounds(index: usize, len: usize) -> ! {
    panic!("index out of bounds: the len is {len} but the index is {index}")
}

impl<T, A: Allocator> Index<usize> for RelocDeque<T, A> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, index: usize) -> &T {
        let Some(element) = self.get(index) else { out_of_bounds(index, self.len()) };
        element
    }
}

impl<T: UnpinElement, A: Allocator> IndexMut<usize> for RelocDeque<T, A> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let len = self.len();
        let Some(element) = self.get_mut(index) else { out_of_bounds(index, len) };
        element
    }
}

impl<T: fmt::Debug, A: Allocator> fmt::Debug for RelocDeque<T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<T: Hash, A: Allocator> Hash for RelocDeque<T, A> {
    // One by one, since a hasher may tell two slices from one.
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.len());
        self.iter().for_each(|element| element.hash(state));
    }
}

/// Whether two slices, one after the other, equal a third.
#[inline]
fn joined_eq<T: PartialEq<U>, U>((front, back): (&[T], &[T]), whole: &[U]) -> bool {
    front.len() + back.len() == whole.len()
        && *front == whole[..front.len()]
        && *back == whole[front.len()..]
}

impl<T: PartialEq<U>, U, A: Allocator, B: Allocator> PartialEq<RelocDeque<U, B>>
    for RelocDeque<T, A>
{
    #[inline]
    fn eq(&self, other: &RelocDeque<U, B>) -> bool {
        let (front, back) = other.as_slices();
        self.len() == other.len()
            && joined_eq(self.raw.slices(0..front.len()), front)
            && joined_eq(self.raw.slices(front.len()..self.len()), back)
    }
}

macro_rules! eq_to_slices {
    ($([$($generics:tt)*] $other:ty;)*) => {$(
        impl<T: PartialEq<U>, U, A: Allocator, $($generics)*> PartialEq<$other> for RelocDeque<T, A> {
            #[inline]
            fn eq(&self, other: &$other) -> bool {
                joined_eq(self.as_slices(), &other[..])
            }
        }
    )*};
}

eq_to_slices! {
    [] [U];
    [] &[U];
    [] Vec<U>;
    [const N: usize] [U; N];
    [const N: usize] &[U; N];
}

impl<T: Eq, A: Allocator> Eq for RelocDeque<T, A> {}

impl<T: PartialOrd, A: Allocator> PartialOrd for RelocDeque<T, A> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.iter().partial_cmp(other)
    }
}

impl<T: Ord, A: Allocator> Ord for RelocDeque<T, A> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other)
    }
}
