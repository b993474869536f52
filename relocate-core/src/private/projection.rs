//! What `#[derive(InPlace)]` calls.

use core::pin::Pin;

/// As aliases, these leave a `dyn Trait` field its `'static` default.
pub type PinMut<'a, F> = Pin<&'a mut F>;
pub type PinRef<'a, F> = Pin<&'a F>;

/// Takes a raw pointer so that no deref coercion can pin something other than the field.
///
/// # Safety
///
/// `field` must be pinned, and borrowed exclusively for `'a`.
#[inline]
pub unsafe fn pin_mut<'a, F: ?Sized>(field: *mut F) -> PinMut<'a, F> {
    // SAFETY: the caller's promise.
    unsafe { Pin::new_unchecked(&mut *field) }
}

/// # Safety
///
/// `field` must be pinned, and borrowed for `'a`.
#[inline]
pub unsafe fn pin_ref<'a, F: ?Sized>(field: *const F) -> PinRef<'a, F> {
    // SAFETY: the caller's promise.
    unsafe { Pin::new_unchecked(&*field) }
}

/// The derive implements this too, so a hand-written `Drop`, which could move a pinned field, is a
/// conflict. The name is all that the compiler's message can say.
pub trait ReplaceDropImplWithInPlaceDropAttribute {}

#[expect(drop_bounds, reason = "this is about the impl, not about needing a destructor")]
impl<T: Drop + ?Sized> ReplaceDropImplWithInPlaceDropAttribute for T {}
