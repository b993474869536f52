//! The public face of the vectors. The pointer work is in [`RawVec`].

mod clone;
mod convert;
mod kinds;
mod methods;
#[allow(unsafe_code)]
mod raw;
#[cfg(feature = "serde")]
mod serde;
mod traits;

use core::marker::PhantomData;

pub use kinds::FixedVec;
#[cfg(feature = "alloc")]
pub use kinds::{RelocVec, SmallVec};
pub use methods::VecMut;
pub(crate) use raw::RawVec;
pub use raw::{Drain, IntoIter};
use relocate_core::Init;

use crate::ReserveError;
use crate::raw::Growth;
use crate::storage::{Reserve, Storage};

/// A vector of pinned elements. Name it as [`RelocVec`], [`FixedVec`] or [`SmallVec`], which
/// differ only in their [storage](crate::storage).
///
/// Methods follow `Vec` wherever the meaning is the same. What they ask of `T` depends on what
/// they do with it:
///
/// | To | Use | `T` must be |
/// | --- | --- | --- |
/// | read | `&[T]`, by `Deref` | anything |
/// | change in place | [`get_pin`](Self::get_pin), [`iter_pin`](Self::iter_pin), [`as_pin_slice`](Self::as_pin_slice) | anything |
/// | drop from the end | [`truncate`](Self::truncate), [`clear`](Self::clear) | anything |
/// | add | [`emplace`](Self::emplace), [`push`](Self::push), [`emplace_at`](Self::emplace_at), [`insert`](Self::insert) | `Relocatable`, except at the end of a `FixedVec` |
/// | drop or move out, still pinned | [`erase`](Self::erase), [`retain`](Self::retain), [`take`](Self::take) | `Relocatable` |
/// | rearrange | [`swap`](Self::swap), [`rotate_left`](Self::rotate_left), [`sort_unstable`](Self::sort_unstable) and their kin | `Relocatable` |
/// | get `T` or `&mut T` | [`pop`](Self::pop), [`remove`](Self::remove), [`drain`](Self::drain), `into_iter`, `DerefMut` | `Unpin` |
///
/// A vector that keeps `!Unpin` elements inline is `!Unpin` itself. Pin it first, and the same
/// methods come from the [prelude](crate::prelude).
///
/// After a panic in a constructor, predicate, iterator or destructor, each element is still in the
/// vector or has been dropped once, in place.
#[repr(transparent)]
pub struct Vector<T, S: Storage<T>> {
    raw: RawVec<S>,
    elements: PhantomData<T>,
}

// Elements are pinned where the storage keeps them, so only it decides.
impl<T, S: Storage<T> + Unpin> Unpin for Vector<T, S> {}

impl<T, S: Storage<T>> Vector<T, S> {
    #[inline]
    pub(crate) const fn over(vacant: S) -> Self {
        Self { raw: RawVec::new(vacant), elements: PhantomData }
    }

    /// A constructor of an empty vector. Unlike `new`, it never puts the inline slots on the stack.
    ///
    /// ```
    /// use relocate_containers::FixedVec;
    /// use relocate_core::Emplace;
    ///
    /// let samples = Box::emplace(FixedVec::<f64, 10_000_000>::new_in_place());
    /// assert!(samples.is_empty());
    /// ```
    #[inline]
    pub fn new_in_place() -> impl Init<Self>
    where
        S: Default,
    {
        Self::empty_in_place(S::default_seed())
    }

    /// An empty vector with room for `capacity` elements.
    ///
    /// # Panics
    ///
    /// Fails as [`reserve`](Self::reserve) does.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn with_capacity(capacity: usize) -> Self
    where
        S: Reserve<T> + Default,
    {
        let mut this = Self::default();
        this.raw.reserve_exact(capacity);
        this
    }

    /// Like [`with_capacity`](Self::with_capacity), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room.
    #[inline]
    pub fn try_with_capacity(capacity: usize) -> Result<Self, ReserveError>
    where
        S: Reserve<T> + Default,
    {
        let mut this = Self::default();
        this.raw.try_reserve(capacity, Growth::Exact)?;
        Ok(this)
    }

    /// The number of elements.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.raw.len()
    }

    /// Whether there are no elements.
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many elements fit without growing.
    #[inline]
    #[must_use]
    pub fn capacity(&self) -> usize {
        self.raw.capacity()
    }

    /// The elements.
    #[inline]
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        self.raw.as_slice()
    }

    /// A pointer to the first slot, aligned and not null even if the vector is empty. With
    /// [`len`](Self::len) it describes the elements to foreign code, until they next move.
    #[inline]
    #[must_use]
    pub fn as_ptr(&self) -> *const T {
        self.raw.as_ptr()
    }
}
