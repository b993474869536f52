//! Building, reaching and moving a vector as a whole, without touching its vacant inline slots.

use core::mem::MaybeUninit;
use core::pin::Pin;

use relocate_core::{Init, Kind, Moved, Relocatable, TriviallyRelocatable, init, raw};

use super::RawVec;
use crate::raw::copy_small;
use crate::storage::Storage;
use crate::{FixedVec, Vector};
#[cfg(feature = "alloc")]
use crate::{RelocVec, SmallVec, allocator::Allocator};

impl<T, S: Storage<T>> Vector<T, S> {
    #[inline]
    pub(in crate::vec) fn raw(self: Pin<&mut Self>) -> &mut RawVec<S> {
        // SAFETY: the result is only used to call `RawVec`'s methods, which treat it as pinned.
        unsafe { &mut self.get_unchecked_mut().raw }
    }

    #[inline]
    pub(in crate::vec) fn empty(seed: S::Seed) -> Self {
        let mut this = MaybeUninit::uninit();
        // SAFETY: the constructor fills the place, and leaves no element in it that could be pinned.
        unsafe {
            let Ok(()) = Self::empty_in_place(seed).init(this.as_mut_ptr());
            this.assume_init()
        }
    }

    #[inline]
    pub(in crate::vec) fn empty_in_place(seed: S::Seed) -> impl Init<Self> {
        // SAFETY: the closure initializes both fields that have bytes, and cannot unwind.
        unsafe {
            init::from_raw(|this: *mut Self| {
                (&raw mut (*this).raw.len).write(0);
                S::write_empty(&raw mut (*this).raw.storage, seed);
                Ok(())
            })
        }
    }
}

impl<T: Relocatable, S: Storage<T>> Vector<T, S> {
    /// A constructor that takes over all that `source` has, and leaves it empty.
    #[inline]
    pub(in crate::vec) fn moved_from(source: &mut RawVec<S>) -> impl Init<Self> {
        // SAFETY: the move fills the slot and leaves `source` vacant, which is rebuilt at once. Only
        // making the seed can unwind, and that comes first.
        unsafe {
            init::from_raw(|this: *mut Self| {
                let seed = source.storage.seed();
                Self::relocate_live(source, &raw mut (*this).raw);
                source.len = 0;
                S::write_empty(&raw mut source.storage, seed);
                Ok(())
            })
        }
    }

    /// Moves the bookkeeping and the live elements, and no vacant slot.
    ///
    /// # Safety
    ///
    /// As for [`raw::relocate_at`].
    #[inline]
    unsafe fn relocate_live(src: *mut RawVec<S>, dst: *mut RawVec<S>) {
        // SAFETY: once it has the header, the target is storage of the same size and sort, so it
        // has room for the inline elements, or else owns the block that holds them.
        unsafe {
            let (len, from, to) = ((*src).len, &raw mut (*src).storage, &raw mut (*dst).storage);
            (&raw mut (*dst).len).write(len);
            S::copy_header(from, to);
            if (*from).is_inline() {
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

    /// # Safety
    ///
    /// As for [`Relocatable::fix_up`], with `T`'s kind.
    #[inline]
    unsafe fn fix_up_live(this: *mut RawVec<S>, moved: &Moved) {
        // SAFETY: inline elements kept their offset in the move, and others did not move at all.
        unsafe {
            if (*this).storage.is_inline() {
                let first = S::first(&raw mut (*this).storage);
                let old_addr = moved.old_addr() + (first.addr() - this.addr());
                raw::fix_up_range(old_addr, first, (*this).len);
            }
        }
    }
}

// SAFETY: it is `Unpin`. `T` has no bound, so that a type may contain a `RelocVec` of itself.
#[cfg(feature = "alloc")]
unsafe impl<T, A: Allocator> Relocatable for RelocVec<T, A> {
    const KIND: Kind = Kind::Trivial;
}

// SAFETY: `KIND` is `Trivial`.
#[cfg(feature = "alloc")]
unsafe impl<T, A: Allocator> TriviallyRelocatable for RelocVec<T, A> {}

macro_rules! relocatable_like_elements {
    ($vector:ident) => {
        // SAFETY: only the inline elements depend on the address, and both hooks forward to them.
        unsafe impl<T: Relocatable, const N: usize> Relocatable for $vector<T, N> {
            const KIND: Kind = T::KIND;
            // Up to a cache line, a copy of known size beats looking at the length.
            const SPARSE: bool = size_of::<Self>() > 64;

            #[inline]
            unsafe fn fix_up(this: *mut Self, moved: &Moved) {
                // SAFETY: `Vector` is transparent, so `moved` describes its field too.
                unsafe { Self::fix_up_live(&raw mut (*this).raw, moved) }
            }

            #[inline]
            unsafe fn relocate(src: *mut Self, dst: *mut Self) {
                // SAFETY: `Vector` is transparent, so its field is live in `src` and vacant in `dst`.
                unsafe { Self::relocate_live(&raw mut (*src).raw, &raw mut (*dst).raw) }
            }
        }

        // SAFETY: `KIND` is that of `T`.
        unsafe impl<T: TriviallyRelocatable, const N: usize> TriviallyRelocatable
            for $vector<T, N>
        {
        }
    };
}

relocatable_like_elements!(FixedVec);
#[cfg(feature = "alloc")]
relocatable_like_elements!(SmallVec);
