//! The bounds that a derived type must meet, each with the message for when it does not.

use core::marker::{PhantomData, PhantomPinned};

use crate::TriviallyRelocatable;

/// Turns a constant into a type that can meet a bound or not.
pub struct Is<const B: bool>;

/// A field whose type is `Relocatable`.
pub struct Known<F>(pub(super) PhantomData<F>);

impl<F> Known<F> {
    pub fn require_movable<const WAIVED: bool>(self) {}

    pub fn require_trivial<const WAIVED: bool>(self)
    where
        F: TrivialField<ByImpl>,
    {
    }

    pub fn require_trivial_if_relocatable<const WAIVED: bool>(self)
    where
        F: TrivialField<ByImpl>,
    {
    }
}

/// A field whose type is not `Relocatable`. It must be a waived marker, or else `Unpin`.
pub struct Unknown<F>(pub(super) PhantomData<F>);

impl<F> Unknown<F> {
    pub fn require_trivial_if_relocatable<const WAIVED: bool>(self) {}
}

impl<F: Marker> Unknown<F> {
    pub fn require_movable<const WAIVED: bool>(self)
    where
        F: WaivedPin<WAIVED>,
    {
    }

    pub fn require_trivial<const WAIVED: bool>(self)
    where
        F: WaivedPin<WAIVED>,
    {
    }
}

/// The checks on an [`Unknown`] that is not a marker. They take `self` as the inherent ones do,
/// so no method of the user's comes earlier in the lookup.
pub trait Foreign<F>: Sized {
    fn require_movable<const WAIVED: bool>(self)
    where
        F: MovableField,
    {
    }

    fn require_trivial<const WAIVED: bool>(self)
    where
        F: TrivialField<ByUnpin>,
    {
    }
}

impl<F> Foreign<F> for Unknown<F> {}

/// Proves that a field which is spelled `PhantomData<…>` is one.
#[must_use]
pub const fn phantom<F: Marker>() -> Unknown<F> {
    Unknown(PhantomData)
}

pub fn require_own_pin(_: impl OwnPin) {}

/// Lets the `unsafe_code` lint see an `unsafe(…)` attribute.
///
/// # Safety
///
/// The attribute must be right.
pub const unsafe fn vouch() {}

/// Holds the checks that may assume the predicates of an `if`.
pub trait Conditional {
    fn check();
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::PhantomPinned {}
    impl<T: ?Sized> Sealed for super::PhantomData<T> {}
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is named `PhantomData`, but is not `core::marker::PhantomData`",
    label = "the derive takes this field for a marker",
    note = "refer to the type by another name"
)]
pub trait Marker {}

#[diagnostic::do_not_recommend]
impl<F: sealed::Sealed> Marker for F {}

#[diagnostic::on_unimplemented(
    message = "field type `{Self}` is neither `Relocatable` nor `Unpin`",
    label = "no known way to move this field once it is pinned",
    note = "add `#[derive(Relocatable)]` to the type, or keep the field in a `Pin<Box<_>>`",
    note = "to vouch for it yourself, put `#[relocatable(unsafe(trivial))]` on the field or `#[relocatable(unsafe(with = path))]` on the type"
)]
pub trait MovableField {}

#[diagnostic::do_not_recommend]
impl<F: Unpin> MovableField for F {}

/// The two reasons for a [`TrivialField`].
pub struct ByImpl;
pub struct ByUnpin;

#[diagnostic::on_unimplemented(
    message = "field type `{Self}` is not known to be `TriviallyRelocatable`",
    label = "`trivial`, `if`, packed structs and unions need this field to move by a byte copy",
    note = "if that depends on a parameter, say so: `#[relocatable(if = \"T: TriviallyRelocatable\")]`",
    note = "otherwise write `memberwise` in place of the warrant, keep the field in a `Pin<Box<_>>`, or vouch for it with `#[relocatable(unsafe(trivial))]`"
)]
pub trait TrivialField<Because> {}

#[diagnostic::do_not_recommend]
impl<F: TriviallyRelocatable> TrivialField<ByImpl> for F {}

#[diagnostic::do_not_recommend]
impl<F: Unpin> TrivialField<ByUnpin> for F {}

#[diagnostic::on_unimplemented(
    message = "a `{Self}` field says that the address matters, and no attribute says how to move the value",
    label = "this field makes the type `!Unpin`",
    note = "mark each pointer into the value with `#[relocatable(rebase)]`",
    note = "if only the other fields care about the address, put `#[relocatable(memberwise)]` on the type; if nothing does, `#[relocatable(trivial)]`",
    note = "for anything else write a hook: `#[relocatable(unsafe(fix_up = path))]` or `#[relocatable(unsafe(with = path))]`"
)]
pub trait WaivedPin<const WAIVED: bool> {}

#[diagnostic::do_not_recommend]
impl<F> WaivedPin<true> for F {}

#[diagnostic::on_unimplemented(
    message = "a type with a `rebase` field or a hook needs a `PhantomPinned` field of its own, and must not be `Unpin`",
    label = "a plain move such as `mem::swap` would skip this",
    note = "add the field `_pin: core::marker::PhantomPinned`, and remove any `impl Unpin`"
)]
pub trait OwnPin {}

#[diagnostic::do_not_recommend]
impl OwnPin for Is<true> {}

#[diagnostic::on_unimplemented(
    message = "`{T}` is not `TriviallyRelocatable`",
    label = "one of its fields takes more than a byte copy to move",
    note = "ask for `Relocatable` instead, or keep that field in a `Pin<Box<_>>`"
)]
pub trait TrivialFieldsOf<T> {}

#[diagnostic::do_not_recommend]
impl<T> TrivialFieldsOf<T> for Is<true> {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `TriviallyRelocatable`, so the type that holds it is not `Relocatable`",
    label = "that type has a `PhantomPinned`, and its `#[relocatable(if = …)]` does not hold",
    note = "to move it field by field in this case, add `#[relocatable(memberwise)]` to it"
)]
pub trait TrivialIfPinned<const OWN_PIN: bool> {}

#[diagnostic::do_not_recommend]
impl<T> TrivialIfPinned<false> for T {}

#[diagnostic::do_not_recommend]
impl<T: TriviallyRelocatable> TrivialIfPinned<true> for T {}
