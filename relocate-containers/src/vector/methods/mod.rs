//! The methods that change a vector. Each file is a macro that declares a group of them, and is
//! expanded twice: as inherent methods, and as methods of [`VecMut`] or [`VecReorder`].

#[macro_use]
mod access;
#[macro_use]
mod add;
#[macro_use]
mod capacity;
#[macro_use]
mod remove;
#[macro_use]
mod reorder;

use core::cmp::Ordering;
use core::mem::MaybeUninit;
use core::ops::{DerefMut, RangeBounds};
use core::pin::Pin;
use core::slice::{IterMut, SliceIndex};

use relocate_core::slice::{
    Around, DisjointError, IterPin, PinIndex, Reorder, get_disjoint_pin, split_around_pin,
};
use relocate_core::{CloneInit, Init, Relocatable, init};

use super::Vector;
use crate::bounds::{UnpinContainer, UnpinElement};
use crate::raw::RawVec;
use crate::storage::{Growth, Reserve, Storage};
use crate::{Drain, EmplaceError, NoRoom, ReserveError};

/// Mutable access to a vector: a pinned pointer to one, or one that is [`Unpin`].
///
/// This gives a pinned [`FixedVec`](crate::FixedVec) or [`SmallVec`](crate::SmallVec) the methods
/// that an `Unpin` one has of its own. They take `&mut self`, so calls need no `as_mut()`.
///
/// ```
/// use core::pin::pin;
/// use relocate_containers::FixedVec;
/// use relocate_containers::prelude::*;
///
/// let mut tasks = pin!(FixedVec::<_, 4>::new());
/// tasks.push(async {});
/// tasks.clear();
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` gives no mutable access to a vector",
    note = "pin an inline vector whose elements are not `Unpin`, and pass `&mut` that `Pin`"
)]
pub trait VecMut {
    /// The element type.
    type Item;
    /// Where the vector keeps its elements.
    type Storage: Storage<Self::Item>;

    /// The vector itself.
    fn as_pin_vec(&mut self) -> Pin<&mut Vector<Self::Item, Self::Storage>>;

    access!(Self::Item, Self::Storage,);
    capacity!(Self::Item, Self::Storage,);
    add!(Self::Item, Self::Storage,);
    remove!(Self::Item, Self::Storage,);
}

// The bound is on each method, where it gives an error that says what to do.
impl<T, S: Storage<T>> Vector<T, S> {
    access!(T, S, pub where Self: UnpinContainer);
    capacity!(T, S, pub where Self: UnpinContainer);
    add!(T, S, pub where Self: UnpinContainer);
    remove!(T, S, pub where Self: UnpinContainer);
}

// The slice has these too, but on pinned elements they would not say what to call instead.
impl<T, S: Storage<T>> Vector<T, S> {
    /// Like [`get_pin`](Self::get_pin), with a plain reference.
    #[inline]
    pub fn get_mut<I: SliceIndex<[T]>>(&mut self, index: I) -> Option<&mut I::Output>
    where
        T: UnpinElement,
    {
        (**self).get_mut(index)
    }

    /// Like [`first_pin`](Self::first_pin), with a plain reference.
    #[inline]
    pub fn first_mut(&mut self) -> Option<&mut T>
    where
        T: UnpinElement,
    {
        (**self).first_mut()
    }

    /// Like [`last_pin`](Self::last_pin), with a plain reference.
    #[inline]
    pub fn last_mut(&mut self) -> Option<&mut T>
    where
        T: UnpinElement,
    {
        (**self).last_mut()
    }

    /// Like [`iter_pin`](Self::iter_pin), with plain references.
    #[inline]
    pub fn iter_mut(&mut self) -> IterMut<'_, T>
    where
        T: UnpinElement,
    {
        (**self).iter_mut()
    }
}

#[diagnostic::do_not_recommend]
impl<T, S: Storage<T>> UnpinContainer for Vector<T, S> where Self: Unpin {}

#[diagnostic::do_not_recommend]
impl<T, S: Storage<T>> VecMut for Vector<T, S>
where
    Self: Unpin,
{
    type Item = T;
    type Storage = S;

    #[inline]
    fn as_pin_vec(&mut self) -> Pin<&mut Self> {
        Pin::new(self)
    }
}

impl<T, S: Storage<T>, P: DerefMut<Target = Vector<T, S>>> VecMut for Pin<P> {
    type Item = T;
    type Storage = S;

    #[inline]
    fn as_pin_vec(&mut self) -> Pin<&mut Vector<T, S>> {
        self.as_mut()
    }
}

/// Gives a pinned vector of relocatable elements the methods that rearrange them.
///
/// It is apart from [`VecMut`] so that a vector of other `Unpin` elements still finds the slice
/// methods of the same names.
///
/// ```
/// use core::pin::pin;
/// use relocate_containers::FixedVec;
/// use relocate_containers::prelude::*;
///
/// let mut numbers = pin!(FixedVec::<_, 4>::from([3, 1, 2]));
/// numbers.sort_unstable();
/// numbers.rotate_left(1);
/// assert_eq!(*numbers, [2, 3, 1]);
/// ```
pub trait VecReorder: VecMut<Item: Relocatable> {
    reorder!(Self::Item,);
}

impl<V: VecMut<Item: Relocatable> + ?Sized> VecReorder for V {}

impl<T: Relocatable, S: Storage<T>> Vector<T, S> {
    reorder!(T, pub where Self: UnpinContainer);
}

#[inline]
pub(super) fn raw<V: VecMut + ?Sized>(vec: &mut V) -> &mut RawVec<V::Item, V::Storage> {
    // SAFETY: the result is only used to call `RawVec`'s methods, which treat it as pinned.
    unsafe { &mut vec.as_pin_vec().get_unchecked_mut().raw }
}
