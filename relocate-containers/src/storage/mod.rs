//! Where a [`Vector`](crate::Vector) keeps its elements.
//!
//! You need these names only to write code that is generic over the three vectors:
//!
//! ```
//! use relocate_containers::prelude::*;
//! use relocate_containers::storage::Reserve;
//! use relocate_containers::{FixedVec, RelocVec};
//!
//! fn count_to_three(numbers: &mut impl VecMut<Item = u8, Storage: Reserve<u8>>) {
//!     numbers.extend_from_slice(&[1, 2, 3]);
//! }
//!
//! let (mut on_heap, mut inline) = (RelocVec::new(), FixedVec::<_, 4>::new());
//! count_to_three(&mut on_heap);
//! count_to_three(&mut inline);
//! assert_eq!(on_heap, inline);
//! ```

mod fixed;
#[cfg(feature = "alloc")]
mod heap;
mod inline;
#[cfg(feature = "alloc")]
mod small;

pub use fixed::Fixed;
pub(crate) use sealed::{Growth, Resize, Slots};
#[cfg(feature = "alloc")]
pub use {heap::Heap, small::Small};

/// Slots for elements of type `T`. The trait is sealed.
pub trait Storage<T>: Slots<T> {}

/// Storage that can be asked for room. [`Fixed`] can for any `T`, since it only ever says yes or
/// no. The others grow by moving their elements, so they need `T: Relocatable`.
pub trait Reserve<T>: Storage<T> + Resize<T> {}

mod sealed {
    use crate::ReserveError;

    /// The methods take pointers, so that they form no reference over pinned elements.
    ///
    /// # Safety
    ///
    /// `first` must point to `capacity` aligned slots, which stay put until the storage is
    /// resized, dropped or, if it `is_inline`, moved. The storage must be `Unpin` only if `T` is
    /// or it is never inline. It must never touch an element except to move it in `Resize`.
    pub unsafe trait Slots<T>: Sized {
        /// # Safety
        ///
        /// `this` must be initialized and valid for reads.
        unsafe fn capacity(this: *const Self) -> usize;

        /// # Safety
        ///
        /// `this` must be initialized and valid for reads.
        unsafe fn first(this: *mut Self) -> *mut T;

        /// Whether the slots lie within `*this`.
        ///
        /// # Safety
        ///
        /// `this` must be initialized and valid for reads.
        unsafe fn is_inline(this: *const Self) -> bool;

        /// Initializes storage that owns no memory, without touching inline slots.
        ///
        /// # Safety
        ///
        /// `this` must be aligned and valid for writes.
        unsafe fn write_empty(this: *mut Self);

        /// Copies everything but the inline slots. The target takes over any heap block.
        ///
        /// # Safety
        ///
        /// `src` must be initialized, and not dropped afterwards. `dst` must be aligned and valid
        /// for writes.
        unsafe fn copy_header(src: *const Self, dst: *mut Self);
    }

    /// Whether to allocate for later elements too.
    #[derive(Clone, Copy)]
    pub enum Growth {
        Amortized,
        Exact,
    }

    /// # Safety
    ///
    /// Each method must relocate the live elements to wherever `first` points afterwards. Growth
    /// that succeeds must make the room; growth that fails or panics must change nothing.
    pub unsafe trait Resize<T>: Slots<T> {
        /// Whether growth can ever succeed.
        const GROWS: bool = true;

        /// # Safety
        ///
        /// Exactly the first `len` slots must be live, and `additional` more must not fit.
        unsafe fn try_grow(
            &mut self,
            len: usize,
            additional: usize,
            growth: Growth,
        ) -> Result<(), ReserveError>;

        /// # Safety
        ///
        /// As for `try_grow`.
        #[cold]
        #[track_caller]
        unsafe fn grow(&mut self, len: usize, additional: usize) {
            // SAFETY: the caller's promise.
            if let Err(error) = unsafe { self.try_grow(len, additional, Growth::Amortized) } {
                error.raise();
            }
        }

        /// # Safety
        ///
        /// All slots must be live.
        #[cold]
        #[inline]
        #[track_caller]
        unsafe fn grow_one(&mut self) {
            // SAFETY: the caller's promise.
            unsafe { self.grow(Self::capacity(&raw const *self), 1) }
        }

        /// The owned block, if the elements are trivial and always on the heap. Code that is not
        /// specific to `T` can then work on it, and may replace it.
        #[cfg(feature = "alloc")]
        #[inline]
        fn trivial_block(&mut self) -> Option<&mut crate::raw::Block> {
            None
        }

        /// Gives back memory beyond `capacity`, if it can.
        ///
        /// # Safety
        ///
        /// Exactly the first `len` slots must be live, and `capacity` must be at least `len`.
        unsafe fn shrink(&mut self, len: usize, capacity: usize);
    }
}
