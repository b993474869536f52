//! Asks which traits a field's type implements, on stable Rust.
//!
//! An inherent item wins over a trait's item wherever its bounds hold, so `Probe::<F>::X` falls
//! back to [`Fallback`] only where they do not. The fallback applies to every `F`, so a trait of
//! the user's with the same item makes the name ambiguous and can never supply the answer.

use core::marker::PhantomData;
use core::pin::Pin;

use super::{
    ByUnpin, Is, Known, Marker, MovableField, Needs, Pass, PinMut, PinRef, Projector,
    ReplaceDropImplWithInPlaceDropAttribute, TrivialField, TrivialFieldsOf, Unknown,
};
use crate::{Kind, Moved, Relocatable, TriviallyRelocatable};

/// Also carries each function that generated code trusts; see [`Fallback::names_are_genuine`].
/// `F` must be `Sized`: for any other, no impl would apply and a trait of the user's could answer.
pub struct Probe<F>(PhantomData<F>);

impl<F: Relocatable> Probe<F> {
    pub const FIELD_NEEDS: Needs = Needs { kind: F::KIND, sparse: F::SPARSE };
    pub const FIELD_CHECK: Known<F> = Known(PhantomData);

    /// # Safety
    ///
    /// As for [`Pass::relocatable`].
    #[inline]
    pub unsafe fn visit_field(pass: &mut impl Pass, field: *const F) {
        // SAFETY: `field` is a field of the visited value.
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

impl<F: Clone> Probe<F> {
    #[must_use]
    pub const fn is_not_clone() -> Is<false> {
        Is
    }
}

/// # Safety
///
/// `Self` must be `Probe<F>` or `Unknown<F>`, so that the answers are about the field's own type,
/// or else a type that is never asked. A `where` clause could select any other impl.
pub unsafe trait Fallback<F>: Sized {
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
        // SAFETY: `field` is a field of the visited value, and `FIELD_CHECK` found it trivial.
        unsafe { pass.plain(field) }
    }

    #[must_use]
    fn stays_pinned<const OWN_PIN: bool>() -> Is<OWN_PIN> {
        Is
    }

    #[must_use]
    fn is_not_clone() -> Is<true> {
        Is
    }

    /// The checks on an [`Unknown`] that is not a marker. They take `self` as the inherent ones do,
    /// so no method of the user's comes earlier in the lookup.
    fn require_movable<const WAIVED: bool>(self)
    where
        F: MovableField,
    {
    }

    fn require_trivial<const WAIVED: bool>(self)
    where
        ByUnpin: TrivialField<F>,
    {
    }

    /// How to copy a field that is not `CloneInit`.
    fn copied<How>(_: PhantomData<How>) -> PhantomData<super::Inside<How>> {
        PhantomData
    }

    fn copied_as_inferred<How>() -> PhantomData<How> {
        PhantomData
    }

    /// Proves that the path in `crate = …` leads here, and not to a module that re-exports some of
    /// this one and forges the rest.
    ///
    /// Each derive overrides this for a type of its own, in an `unsafe impl`. No safe code can
    /// declare an unsafe trait, and no other one has this method, so that trait is this one. The
    /// signatures must then agree, so each name in it is ours too. The impl also has each generic
    /// name in its header, which an alias for `<F as Trait>::Type` would leave unconstrained.
    ///
    /// Unsafe generated code may use only these names, and unsafe traits that it implements with
    /// an item that no other has. A free function or a value could be anything.
    #[expect(dyn_drop, reason = "`dyn` makes a trait into a type that can be compared")]
    fn names_are_genuine<
        'a,
        A: ?Sized,
        B,
        T: TriviallyRelocatable,
        const N: usize,
        const IS: bool,
    >(
        _: (Probe<B>, Projector<A>, PhantomData<A>, Nth<B, N>, Is<IS>),
        _: (Pin<B>, PinMut<'a, A>, PinRef<'a, A>),
        _: (&dyn Unpin, &dyn Drop, &dyn TrivialFieldsOf<B>),
        _: &dyn ReplaceDropImplWithInPlaceDropAttribute,
    ) {
    }
}

// SAFETY: it is `Probe<F>`.
unsafe impl<F> Fallback<F> for Probe<F> {}

// SAFETY: it is `Unknown<F>`.
unsafe impl<F> Fallback<F> for Unknown<F> {}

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
        // SAFETY: the place and the journey of the wrapper are those of the `F`.
        unsafe { F::fix_up(this.cast(), moved) }
    }

    #[inline]
    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: the places of the wrapper are those of the `F`.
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
