//! Builds a variant of an enum in place.
//!
//! Rust writes a tag only as part of a whole variant, whose fields it moves by type. That would end
//! every pointer into a `Box` that a pinned field owns. So the enum is `repr(C)`, which makes it a
//! tag and then one struct for each variant, and the derive declares those.

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::pin::Pin;

use super::Probe;
use crate::{InPlace, raw};

/// A type that `init!` can build by filling the fields of a `Fields`.
///
/// # Safety
///
/// `Self` must be [`InPlace`]. After `open_variant`, filling each field of the result must make the
/// slot a valid `Self`. There must be `COUNT` of them, unless `Fields` is `Self`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be built field by field",
    label = "`init!` needs a struct that derives `InPlace`, or a variant of an enum that does",
    note = "add `#[derive(InPlace)]`, or move a finished value into place with `init::value`",
    note = "name a variant with its enum: `init!(Enum::Variant {{ … }})`"
)]
pub unsafe trait Build<Fields>: Sized {
    const COUNT: Option<usize>;

    /// `Lazy` keeps the derive's check of the layout from running for a variant that is never
    /// built, which may be uninhabited.
    ///
    /// # Safety
    ///
    /// `slot` must be aligned, valid for writes, and vacant.
    unsafe fn open_variant<Lazy>(slot: *mut Self) -> *mut Fields;
}

// SAFETY: only a struct has these `Variants`, and it is nothing but its fields.
#[diagnostic::do_not_recommend]
unsafe impl<T: InPlace<Variants<()> = ()>> Build<T> for T {
    const COUNT: Option<usize> = None;

    #[inline]
    unsafe fn open_variant<Lazy>(slot: *mut T) -> *mut T {
        slot
    }
}

/// A slot, and the struct that has the fields of the variant that is to be built there.
pub struct Chosen<T, Fields>(*mut T, PhantomData<fn(Fields) -> Fields>);

impl<T> Chosen<T, T> {
    #[inline]
    pub const fn only(slot: *mut T) -> Self {
        Self(slot, PhantomData)
    }
}

impl<T, Fields> Chosen<T, Fields> {
    /// The functions only carry types. `Only` stands for the variants of a struct.
    #[inline]
    pub const fn named<Only>(
        slot: *mut T,
        _: fn(T) -> Only,
        _: fn(&T::Variants<Only>) -> &Fields,
    ) -> Self
    where
        T: InPlace,
    {
        Self(slot, PhantomData)
    }

    /// Writes the tag, and returns the place of the fields.
    ///
    /// # Safety
    ///
    /// The slot must be aligned, valid for writes, and vacant.
    #[inline]
    pub unsafe fn open(self, given: &[()]) -> *mut Fields
    where
        T: Build<Fields>,
    {
        assert!(T::COUNT.is_none_or(|count| count == given.len()), "{RENAMED}");
        // SAFETY: the slot is aligned, valid for writes, and vacant.
        unsafe { T::open_variant::<()>(self.0) }
    }
}

const RENAMED: &str = "`init!` was given one variant under the name of another";

/// A step that aborts unless the value is the variant of the literal, which `use Enum::A as B` could prevent.
///
/// # Safety
///
/// `is_literal` must only look at the tag.
#[inline]
pub unsafe fn confirm<T>(is_literal: fn(&mut T) -> bool) -> impl FnOnce(Pin<&mut T>) {
    move |built| {
        // SAFETY: looking at the tag moves nothing.
        let built = unsafe { built.get_unchecked_mut() };
        raw::abort_on_unwind(|| assert!(is_literal(built), "{RENAMED}"));
    }
}

impl<T> Probe<T> {
    /// Writes `tag`, and returns the place of a variant's `Fields`. `Variants` holds those of each.
    ///
    /// # Safety
    ///
    /// `slot` must be aligned, valid for writes, and vacant. `T` must be a `repr(C)` enum with that
    /// tag, unless this runs at compile time.
    #[inline]
    pub const unsafe fn write_tag<Variants, Fields, Tag>(slot: *mut T, tag: Tag) -> *mut Fields {
        // SAFETY: such an enum is its tag, and then a union of its variants.
        unsafe {
            slot.cast::<Tag>().write(tag);
            slot.byte_add(size_of::<Tag>().next_multiple_of(align_of::<Variants>())).cast()
        }
    }

    /// With the next three, lets the derive confirm that layout at compile time, where reading a
    /// missing tag is an error. A later macro may have changed the enum.
    #[must_use]
    pub const fn room() -> MaybeUninit<T> {
        MaybeUninit::uninit()
    }

    pub const fn place_in(room: &mut MaybeUninit<T>) -> *mut T {
        room.as_mut_ptr()
    }

    /// # Safety
    ///
    /// Both must point into one allocation.
    pub const unsafe fn require_same_place(real: *mut T, declared: *mut T) {
        // SAFETY: they are in one allocation, and any distance is a whole number of bytes.
        if unsafe { real.byte_offset_from(declared) } != 0 {
            Self::refuse_layout();
        }
    }

    pub const fn refuse_layout() {
        panic!("this enum was changed after `#[derive(InPlace)]` saw it");
    }
}
