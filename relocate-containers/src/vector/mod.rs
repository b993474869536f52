//! The public face of the vectors. The pointer work is in [`RawVec`].

mod clone;
mod convert;
mod kinds;
mod methods;
#[cfg(feature = "serde")]
mod serde;
mod traits;

use relocate_core::{Init, init};

pub use kinds::FixedVec;
#[cfg(feature = "alloc")]
pub use kinds::{RelocVec, SmallVec};
pub use methods::VecMut;

use crate::ReserveError;
use crate::raw::RawVec;
use crate::storage::{Growth, Reserve, Storage};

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
    raw: RawVec<T, S>,
}

impl<T, S: Storage<T>> Vector<T, S> {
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
    pub fn new_in_place() -> impl Init<Self> {
        // SAFETY: the closure initializes the only field.
        unsafe {
            init::from_raw(|this: *mut Self| {
                RawVec::write_empty(&raw mut (*this).raw);
                Ok(())
            })
        }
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
        S: Reserve<T>,
    {
        let mut raw = RawVec::empty();
        raw.reserve_exact(capacity);
        Self { raw }
    }

    /// Like [`with_capacity`](Self::with_capacity), but returns an error.
    ///
    /// # Errors
    ///
    /// Says why there is no room.
    #[inline]
    pub fn try_with_capacity(capacity: usize) -> Result<Self, ReserveError>
    where
        S: Reserve<T>,
    {
        let mut raw = RawVec::empty();
        raw.try_reserve(capacity, Growth::Exact)?;
        Ok(Self { raw })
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
