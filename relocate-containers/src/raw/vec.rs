use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::pin::Pin;
use core::{hint, ptr, slice};

use relocate_core::{Moved, Relocatable, raw};

use super::shape::copy_small;
use crate::ReserveError;
use crate::storage::{Growth, Reserve, Storage};

/// The one implementation behind all three vectors.
///
/// Invariant: the first `len` slots of `storage` hold live, pinned elements, and the rest are
/// vacant.
///
/// The methods take `&mut self` for brevity, but treat `self` as pinned: none moves it, and none
/// lets a `&mut RawVec` out of the crate. With inline storage it is `Unpin` only if `T` is, so
/// that reference claims no uniqueness over elements that point to themselves. Elements are
/// reached through raw pointers.
// Keeps the length on the same cache line as the first inline elements. `RawColumn` relies on it.
#[repr(C)]
pub(crate) struct RawVec<T, S: Storage<T>> {
    pub(super) len: usize,
    pub(super) storage: S,
    /// Says that we drop `T`s, without making heap storage `!Unpin`.
    elements: PhantomData<T>,
}

// Elements are pinned where the storage keeps them, so only it decides.
impl<T, S: Storage<T> + Unpin> Unpin for RawVec<T, S> {}

impl<T, S: Storage<T>> RawVec<T, S> {
    #[inline]
    pub(crate) const fn new(vacant: S) -> Self {
        Self { len: 0, storage: vacant, elements: PhantomData }
    }

    #[inline]
    pub(crate) fn empty() -> Self {
        let mut this = MaybeUninit::uninit();
        // SAFETY: `write_empty` initializes the place.
        unsafe {
            Self::write_empty(this.as_mut_ptr());
            this.assume_init()
        }
    }

    /// Builds an empty vector without touching its inline slots.
    ///
    /// # Safety
    ///
    /// `this` must be aligned, valid for writes and vacant.
    #[inline]
    pub(crate) unsafe fn write_empty(this: *mut Self) {
        // SAFETY: the caller's promise covers each field.
        unsafe {
            (&raw mut (*this).len).write(0);
            S::write_empty(&raw mut (*this).storage);
        }
    }

    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) const fn storage(&self) -> &S {
        &self.storage
    }

    /// # Safety
    ///
    /// The invariant must hold for `len`.
    #[inline]
    pub(crate) unsafe fn set_len(&mut self, len: usize) {
        debug_assert!(len <= self.len + self.spare());
        self.len = len;
    }

    #[inline]
    pub(crate) fn as_ptr(&self) -> *const T {
        // SAFETY: the storage is initialized, and `first` only reads it.
        unsafe { S::first((&raw const self.storage).cast_mut()) }
    }

    #[inline]
    pub(crate) fn as_mut_ptr(&mut self) -> *mut T {
        // SAFETY: the storage is initialized.
        unsafe { S::first(&raw mut self.storage) }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[T] {
        // SAFETY: the invariant.
        unsafe { slice::from_raw_parts(self.as_ptr(), self.len) }
    }

    #[inline]
    pub(crate) fn as_pin_slice(&mut self) -> Pin<&mut [T]> {
        // SAFETY: the invariant.
        unsafe { Pin::new_unchecked(slice::from_raw_parts_mut(self.as_mut_ptr(), self.len)) }
    }

    #[inline]
    pub(crate) fn spare_capacity_mut(&mut self) -> &mut [MaybeUninit<T>] {
        let spare = self.spare();
        // SAFETY: these slots are allocated, and hold no element.
        unsafe { slice::from_raw_parts_mut(self.as_mut_ptr().add(self.len).cast(), spare) }
    }

    #[inline]
    pub(crate) fn capacity(&self) -> usize {
        // SAFETY: the storage is initialized.
        unsafe { S::capacity(&raw const self.storage) }
    }

    #[inline]
    pub(super) fn spare(&self) -> usize {
        self.capacity() - self.len
    }
}

impl<T, S: Reserve<T>> RawVec<T, S> {
    #[inline]
    #[track_caller]
    pub(crate) fn reserve(&mut self, additional: usize) {
        if additional > self.spare() {
            // SAFETY: the invariant, and they do not fit.
            unsafe { self.storage.grow(self.len, additional) }
        }
        // SAFETY: growth that returns has made the room. Saying so removes later checks.
        unsafe { hint::assert_unchecked(additional <= self.spare()) }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn reserve_exact(&mut self, additional: usize) {
        self.reserve_with(additional, Growth::Exact);
    }

    /// Unlike `reserve`, this inlines a first allocation, which is common in bulk appends.
    #[inline]
    #[track_caller]
    pub(super) fn reserve_with(&mut self, additional: usize, growth: Growth) {
        if let Err(error) = self.try_reserve(additional, growth) {
            error.raise();
        }
    }

    #[inline]
    pub(crate) fn try_reserve(
        &mut self,
        additional: usize,
        growth: Growth,
    ) -> Result<(), ReserveError> {
        if additional <= self.spare() {
            return Ok(());
        }
        // SAFETY: the invariant, and they do not fit.
        unsafe { self.storage.try_grow(self.len, additional, growth) }
    }

    #[inline]
    pub(crate) fn shrink_to(&mut self, capacity: usize) {
        // SAFETY: the invariant, and the elements still fit.
        unsafe { self.storage.shrink(self.len, capacity.max(self.len)) }
    }
}

/// The hooks of a vector that may keep its elements inline.
impl<T: Relocatable, S: Storage<T>> RawVec<T, S> {
    /// # Safety
    ///
    /// As for [`Relocatable::fix_up`], with `T`'s kind.
    #[inline]
    pub(crate) unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: inline elements kept their offset in the move, and others did not move at all.
        unsafe {
            if S::is_inline(&raw const (*this).storage) {
                let first = S::first(&raw mut (*this).storage);
                let old_addr = moved.old_addr() + (first.addr() - this.addr());
                raw::fix_up_range(old_addr, first, (*this).len);
            }
        }
    }

    /// Moves the bookkeeping and the live elements, and no vacant slot.
    ///
    /// # Safety
    ///
    /// As for [`raw::relocate_at`].
    #[inline]
    pub(crate) unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: once it has the header, the target is storage of the same size and sort, so it
        // has room for the inline elements, or else owns the block that holds them.
        unsafe {
            let (len, from, to) = ((*src).len, &raw mut (*src).storage, &raw mut (*dst).storage);
            (&raw mut (*dst).len).write(len);
            S::copy_header(from, to);
            if S::is_inline(from) {
                let (from, to) = (S::first(from), S::first(to));
                if const { T::KIND.is_trivial() && !T::SPARSE } {
                    // A vector that is worth moving this way is often nearly empty.
                    copy_small(from.cast(), to.cast(), len * size_of::<T>());
                } else {
                    raw::uninitialized_relocate(from, to, len);
                }
            }
        }
    }
}

impl<T, S: Storage<T>> Drop for RawVec<T, S> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the invariant. If one destructor panics the others still run, before the
        // storage is freed.
        unsafe { ptr::slice_from_raw_parts_mut(self.as_mut_ptr(), self.len).drop_in_place() }
    }
}
