//! What `#[derive(InPlace)]` calls.

use core::convert::Infallible;
use core::marker::PhantomData;
use core::pin::Pin;

/// As aliases, these leave a `dyn Trait` field its `'static` default.
pub type PinMut<'a, F> = Pin<&'a mut F>;
pub type PinRef<'a, F> = Pin<&'a F>;

pub struct Projector<F: ?Sized>(PhantomData<F>);

/// These take a raw pointer so that no deref coercion can pin something other than the field.
impl<F: ?Sized> Projector<F> {
    /// # Safety
    ///
    /// `field` must be pinned, and borrowed exclusively for `'a`.
    #[inline]
    pub unsafe fn pin_mut<'a>(field: *mut F) -> PinMut<'a, F> {
        // SAFETY: the field is pinned, and ours alone for that long.
        unsafe { Pin::new_unchecked(&mut *field) }
    }

    /// # Safety
    ///
    /// `field` must be pinned, and borrowed for `'a`.
    #[inline]
    pub unsafe fn pin_ref<'a>(field: *const F) -> PinRef<'a, F> {
        // SAFETY: the field is pinned, and borrowed for that long.
        unsafe { Pin::new_unchecked(&*field) }
    }
}

/// Uses the parameters of a projection that has no field, in a variant that needs no `match` arm.
pub type Never<T> = (Infallible, PhantomData<T>);

/// The derive implements this too, so a hand-written `Drop`, which could move a pinned field, is a
/// conflict. The name is all that the compiler's message can say.
pub trait ReplaceDropImplWithInPlaceDropAttribute {}

#[expect(drop_bounds, reason = "this is about the impl, not about needing a destructor")]
impl<T: Drop + ?Sized> ReplaceDropImplWithInPlaceDropAttribute for T {}
