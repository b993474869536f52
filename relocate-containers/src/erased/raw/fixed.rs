use core::any::{Any, TypeId};
use core::pin::Pin;

use relocate_core::{Init, Relocatable, init, relocate_at};

use super::holder::{DROPS, Holder, Origin};
use crate::erased::{Coercion, DynAny, DynFnMut, DynFnOnce};
use crate::raw::Shape;

/// Invariant: `shape` is set exactly when the room holds a value, and says how that value moves.
///
/// The methods take `&mut self` for brevity, but treat `self` as pinned. It is `Unpin` only if `D`
/// is, so that reference claims no uniqueness over a value that points to itself.
#[repr(C, align(16))]
pub(crate) struct RawFixed<D: ?Sized, const N: usize> {
    holder: Holder<D, N>,
    shape: Option<&'static Shape>,
}

impl<D: ?Sized, const N: usize> RawFixed<D, N> {
    /// Stops the build unless the room can hold a `T`.
    pub(crate) const fn assert_fits<T>() {
        assert!(
            size_of::<T>() <= N,
            "the value is larger than this `FixedBox`; raise `N`, or use a `SmallBox`"
        );
        assert!(
            align_of::<T>() <= align_of::<Self>(),
            "the value needs more alignment than the 16 bytes of a `FixedBox`; use a `SmallBox`"
        );
    }

    /// Builds a box at `this`. If the constructor fails or panics, the box is there, and vacant.
    ///
    /// # Safety
    ///
    /// `this` must be aligned, valid for reads and writes, and hold no value. `T` must fit, `shape`
    /// must move it, and `origin` must be true of it. The box is pinned unless `T` is `Unpin`.
    #[inline]
    pub(crate) unsafe fn build<T, E>(
        this: *mut Self,
        init: impl Init<T, E>,
        coercion: Coercion<T, D>,
        origin: Origin,
        shape: &'static Shape,
    ) -> Result<(), E> {
        // SAFETY: the caller's promise. The value counts as live only after it is built.
        unsafe {
            (&raw mut (*this).shape).write(None);
            init.init(Holder::prepare(&raw mut (*this).holder, coercion, origin, false).cast())?;
            (*this).shape = Some(shape);
        }
        Ok(())
    }

    /// # Safety
    ///
    /// As for [`relocate_at`].
    #[inline]
    pub(crate) unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: the caller's promise and the invariant. A box starts with its room.
        unsafe {
            let shape = (*src).shape;
            (&raw mut (*dst).shape).write(shape);
            Holder::copy_header(&raw const (*src).holder, &raw mut (*dst).holder);
            if let Some(shape) = shape {
                shape.relocate_one(src.cast(), dst.cast());
            }
        }
    }

    #[inline]
    pub(crate) fn is_vacant(&self) -> bool {
        self.shape.is_none()
    }

    #[inline]
    #[track_caller]
    fn place(&self) -> *mut u8 {
        assert!(!self.is_vacant(), "this `FixedBox` is vacant");
        self.holder.room()
    }

    #[inline]
    #[track_caller]
    pub(crate) fn get(&self) -> &D {
        // SAFETY: the invariant.
        unsafe { &*self.holder.widen(self.place()) }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn get_pin(&mut self) -> Pin<&mut D> {
        // SAFETY: the invariant, and we are pinned.
        unsafe { Pin::new_unchecked(&mut *self.holder.widen(self.place())) }
    }

    #[inline]
    pub(crate) fn is<T: Any>(&self) -> bool
    where
        D: DynAny,
    {
        !self.is_vacant() && (self.holder.entries().id)() == TypeId::of::<T>()
    }

    #[inline]
    pub(crate) fn downcast_pin<T: Any>(&mut self) -> Option<Pin<&mut T>>
    where
        D: DynAny,
    {
        // SAFETY: the room holds a pinned `T`, which we own and have borrowed exclusively.
        self.is::<T>().then(|| unsafe { Pin::new_unchecked(&mut *self.holder.room().cast()) })
    }

    #[inline]
    #[track_caller]
    pub(crate) fn call_mut<Args>(&mut self, args: Args) -> D::Output
    where
        D: DynFnMut<Args>,
    {
        // SAFETY: the invariant, and we are borrowed mutably.
        unsafe { self.holder.call_mut(self.place(), args) }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn call_once<Args>(&mut self, args: Args) -> D::Output
    where
        D: DynFnOnce<Args>,
    {
        let closure = self.place();
        let call = self.holder.call_once();
        let call = call
            .expect("a `FixedBox` can call an `FnOnce` only if `new` or `unsize!(FnOnce)` made it");
        self.shape = None;
        // SAFETY: only an `Unpin` closure has the entry, and we have given it up.
        unsafe { call(closure, args) }
    }

    /// # Safety
    ///
    /// The value must be there, and be a `T`.
    #[inline]
    pub(crate) unsafe fn take<T: Relocatable>(&mut self) -> impl Init<T> {
        // SAFETY: the borrow keeps the value there. It moves to the slot, where it is pinned again.
        unsafe {
            init::from_raw(move |slot| {
                self.shape = None;
                relocate_at(self.holder.room().cast(), slot);
                Ok(())
            })
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        if self.shape.take().is_some() && self.holder.has(DROPS) {
            // SAFETY: it was live, and no longer counts as such even if its destructor panics.
            unsafe { self.holder.widen(self.holder.room()).drop_in_place() }
        }
    }
}

impl<D: ?Sized, const N: usize> Drop for RawFixed<D, N> {
    #[inline]
    fn drop(&mut self) {
        self.clear();
    }
}
