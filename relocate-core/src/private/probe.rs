//! Asks which traits a field's type implements, on stable Rust.
//!
//! An inherent item wins over a trait's item wherever its bounds hold, so `Probe::<F>::X` falls
//! back to [`Fallback`] only where they do not. The fallback applies to every `F`, so a trait of
//! the user's with the same item makes the name ambiguous and can never supply the answer.

use core::marker::PhantomData;

use super::{Is, Known, Marker, Needs, Pass, Unknown};
use crate::{Kind, Moved, Relocatable, TriviallyRelocatable};

pub struct Probe<F>(PhantomData<F>);

impl<F: Relocatable> Probe<F> {
    pub const FIELD_NEEDS: Needs = Needs { kind: F::KIND, sparse: F::SPARSE };
    pub const FIELD_CHECK: Known<F> = Known(PhantomData);

    /// # Safety
    ///
    /// As for [`Pass::relocatable`].
    #[inline]
    pub unsafe fn visit_field(pass: &mut impl Pass, field: *const F) {
        // SAFETY: the caller's promise.
        unsafe { pass.relocatable(field) }
    }
}

impl<F: Marker> Probe<F> {
    pub const FIELD_IS_MARKER: bool = true;
}

impl<F: Unpin> Probe<F> {
    pub const FIELD_IS_UNPIN: bool = true;

    #[must_use]
    pub const fn stays_pinned<const OWN_PIN: bool>() -> Is<false> {
        Is
    }
}

/// # Safety
///
/// `Self` must be `Probe<F>`, so that the answers are about the field's own type.
pub unsafe trait Fallback<F> {
    /// Right only if `FIELD_CHECK` passes.
    const FIELD_NEEDS: Needs = Needs { kind: Kind::Trivial, sparse: false };
    const FIELD_CHECK: Unknown<F> = Unknown(PhantomData);
    const FIELD_IS_MARKER: bool = false;
    const FIELD_IS_UNPIN: bool = false;

    /// # Safety
    ///
    /// As for [`Pass::plain`].
    #[inline]
    unsafe fn visit_field(pass: &mut impl Pass, field: *const F) {
        // SAFETY: the caller's promise.
        unsafe { pass.plain(field) }
    }

    #[must_use]
    fn stays_pinned<const OWN_PIN: bool>() -> Is<OWN_PIN> {
        Is
    }
}

// SAFETY: it is `Probe<F>`.
unsafe impl<F> Fallback<F> for Probe<F> {}

/// Stands for the type of field `N` in a bound. The compiler cannot choose between two bounds
/// that differ only in a lifetime, such as those on `Cow<'a, T>` and `Cow<'b, T>`.
#[repr(transparent)]
pub struct Nth<F, const N: usize>(F);

impl<F, const N: usize> Nth<F, N> {
    #[inline]
    pub const fn wrap(field: *const F) -> *const Self {
        field.cast()
    }
}

// SAFETY: it has the layout of `F`, and moves as `F` does.
unsafe impl<F: Relocatable, const N: usize> Relocatable for Nth<F, N> {
    const KIND: Kind = F::KIND;
    const SPARSE: bool = F::SPARSE;

    #[inline]
    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: the caller's promise.
        unsafe { F::fix_up(this.cast(), moved) }
    }

    #[inline]
    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: the caller's promise.
        unsafe { F::relocate(src.cast(), dst.cast()) }
    }
}

// SAFETY: `KIND` is that of `F`.
unsafe impl<F: TriviallyRelocatable, const N: usize> TriviallyRelocatable for Nth<F, N> {}

#[must_use]
pub const fn any(mut facts: &[bool]) -> bool {
    while let [false, rest @ ..] = facts {
        facts = rest;
    }
    !facts.is_empty()
}
