//! Builds a variant of an enum in place.
//!
//! Rust writes a tag only as part of a whole variant, whose fields it moves by type. That would end
//! every pointer into a `Box` that a pinned field owns. So the enum is `repr(C)`, which makes it a
//! tag and then one struct for each variant, and the derive declares those.

use core::marker::PhantomData;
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
    note = "end a variant's path with its name, in separate tokens: `init!(Enum::<T>::Variant {{ … }})`"
)]
pub unsafe trait Build<Fields>: Sized {
    const COUNT: Option<usize>;

    /// # Safety
    ///
    /// `slot` must be aligned, valid for writes, and vacant.
    unsafe fn open_variant(slot: *mut Self) -> *mut Fields;
}

// SAFETY: only a struct has these `Variants`, and it is nothing but its fields.
#[diagnostic::do_not_recommend]
unsafe impl<T: InPlace<Variants<()> = ()>> Build<T> for T {
    const COUNT: Option<usize> = None;

    #[inline]
    unsafe fn open_variant(slot: *mut T) -> *mut T {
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
        assert!(T::COUNT.is_none_or(|count| count == given.len()), "{MISTAKEN}");
        // SAFETY: the slot is aligned, valid for writes, and vacant.
        unsafe { T::open_variant(self.0) }
    }
}

const MISTAKEN: &str = "`init!` was given one variant under the name of another, or the enum was \
    changed after `#[derive(InPlace)]` saw it";

/// A step that aborts unless the value is the variant of the literal, with its fields where they
/// were built. `use Enum::A as B` could prevent that, and so could a later macro.
///
/// # Safety
///
/// `is_literal` must only look at the tag.
#[inline]
pub unsafe fn confirm<T: InPlace>(is_literal: fn(&mut T) -> bool) -> impl FnOnce(Pin<&mut T>) {
    move |built| {
        // SAFETY: looking at the tag and at addresses moves nothing.
        let built = unsafe { built.get_unchecked_mut() };
        raw::abort_on_unwind(|| {
            assert!(is_literal(built) && T::has_its_layout(built), "{MISTAKEN}")
        });
    }
}

impl<T> Probe<T> {
    /// Writes `tag`, and returns the place of a variant's `Fields`. `Variants` holds those of each.
    ///
    /// # Safety
    ///
    /// `slot` must be aligned, valid for writes, and vacant.
    #[inline]
    pub unsafe fn write_tag<Variants, Fields, Tag>(slot: *mut T, tag: Tag) -> *mut Fields {
        const {
            let end = fields_offset::<Variants, Tag>() + size_of::<Fields>();
            let align = if align_of::<Tag>() < align_of::<Fields>() {
                align_of::<Fields>()
            } else {
                align_of::<Tag>()
            };
            assert!(end <= size_of::<T>() && align <= align_of::<T>(), "{}", MISTAKEN);
        }
        // SAFETY: both are within the slot, and aligned, by the check above.
        unsafe { slot.cast::<Tag>().write(tag) };
        Self::fields_of::<Variants, Fields, Tag>(slot)
    }

    /// A `repr(C)` enum is its tag, and then a union of its variants.
    #[inline]
    pub fn fields_of<Variants, Fields, Tag>(this: *mut T) -> *mut Fields {
        this.wrapping_byte_add(fields_offset::<Variants, Tag>()).cast()
    }
}

const fn fields_offset<Variants, Tag>() -> usize {
    size_of::<Tag>().next_multiple_of(align_of::<Variants>())
}
