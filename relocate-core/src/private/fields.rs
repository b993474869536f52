//! Moves a derived type. The derive only lists the fields; what is done to them is here.

use core::ops::Range;

use crate::{Kind, Moved, Rebase, Relocatable, raw};

/// How a field, or a whole type, wants to be moved.
#[derive(Clone, Copy)]
pub struct Needs {
    pub kind: Kind,
    pub sparse: bool,
}

impl Needs {
    /// What it takes to move all of `fields`, and to do no less than `floor`.
    #[must_use]
    pub const fn of_all(floor: Kind, mut fields: &[Self]) -> Self {
        let mut all = Self { kind: floor, sparse: false };
        while let [field, rest @ ..] = fields {
            all = Self { kind: all.kind.max(field.kind), sparse: all.sparse || field.sparse };
            fields = rest;
        }
        all
    }
}

/// The fields of a type that derives `Relocatable`.
///
/// # Safety
///
/// - `visit` must show each field of the value to the pass once, as what it is, and then end an
///   enum's variant. It must not look at the value after showing the first field.
/// - `NEEDS` must cover the fields and `own_fix_up`.
/// - A packed struct or a union must show only trivial fields, and must not reach
///   [`relocate_struct`] if it is `Custom` or `SPARSE`.
pub unsafe trait Fields: Sized {
    const NEEDS: Needs;

    /// Never called. It compiles only if the fields are what the derive saw, and are movable.
    fn check(this: &Self);

    /// # Safety
    ///
    /// `this` must point to a value, and `pass` must have been made for that place.
    unsafe fn visit(this: *const Self, pass: &mut impl Pass);

    /// The type's `fix_up` hook.
    ///
    /// # Safety
    ///
    /// As for [`Relocatable::fix_up`], and the fields must already be repaired.
    #[inline]
    unsafe fn own_fix_up(this: *mut Self, moved: &Moved) {
        let _ = (this, moved);
    }
}

/// Something to do to each field. A pass uses only the field's address, and reaches it through
/// pointers of its own, because an enum's fields can only be found through references.
pub trait Pass {
    /// # Safety
    ///
    /// `field` must be a field of the visited value, and a byte copy must move it.
    #[inline]
    unsafe fn plain<F>(&mut self, field: *const F) {
        let _ = field;
    }

    /// # Safety
    ///
    /// `field` must be a field of the visited value.
    unsafe fn relocatable<F: Relocatable>(&mut self, field: *const F);

    /// # Safety
    ///
    /// `field` must be an aligned field of the visited value.
    #[inline]
    unsafe fn rebased<F: Rebase>(&mut self, field: *const F, inclusive: bool) {
        let _ = (field, inclusive);
    }

    /// Called inside the variant's `match` arm, where the fields' offsets are still constants.
    ///
    /// # Safety
    ///
    /// Each field of the variant must have been shown.
    #[inline]
    unsafe fn end_variant(&mut self) {}
}

/// # Safety
///
/// As for [`Relocatable::fix_up`].
#[inline]
pub unsafe fn fix_up<T: Fields>(this: *mut T, moved: &Moved) {
    // SAFETY: the pass is made for this place, and the hook runs after the fields' repair.
    unsafe {
        T::visit(this, &mut Repair { this, moved });
        T::own_fix_up(this, moved);
    }
}

/// [`Relocatable::relocate`] for a struct or a union.
///
/// # Safety
///
/// As for that method.
#[inline]
pub unsafe fn relocate_struct<T: Fields + Relocatable>(src: *mut T, dst: *mut T) {
    // SAFETY: the caller's promise. A type that moves by hook is neither packed nor a union, so
    // its fields are aligned and apart, and are all that there is to a struct.
    unsafe {
        if const { raw::moves_by_hook::<T>() } {
            let moved = Moved::new(src.addr(), dst);
            T::visit(src, &mut Transfer { src, dst, moved: &moved });
            T::own_fix_up(dst, &moved);
        } else {
            raw::copy_and_fix_up(src, dst);
        }
    }
}

/// [`Relocatable::relocate`] for an enum whose variants have at most `N` fields.
///
/// # Safety
///
/// As for that method.
#[inline]
pub unsafe fn relocate_enum<T: Fields + Relocatable, const N: usize>(src: *mut T, dst: *mut T) {
    // SAFETY: the caller's promise. The tag is among the copied bytes, or is in the niche of a
    // field and arrives with it. What remains are fields, as in a struct.
    unsafe {
        if const { raw::moves_by_hook::<T>() } {
            T::visit(src, &mut CopyAround { src, dst, holes: [const { 0..0 }; N], found: 0 });
        }
        relocate_struct(src, dst);
    }
}

/// Repairs the fields of a value whose bytes were copied to `this`.
struct Repair<'a, T> {
    this: *mut T,
    moved: &'a Moved,
}

impl<T> Pass for Repair<'_, T> {
    #[inline]
    unsafe fn relocatable<F: Relocatable>(&mut self, field: *const F) {
        // SAFETY: the field is visited once, and is not `Custom` since the whole is not.
        unsafe { self.moved.fix_up_field(field) }
    }

    #[inline]
    unsafe fn rebased<F: Rebase>(&mut self, field: *const F, inclusive: bool) {
        let field = self.this.with_addr(field.addr()).cast::<F>();
        // SAFETY: `this` may read and write each of its fields.
        unsafe { field.write(rebase(self.moved, field.read(), inclusive)) }
    }
}

/// Moves the fields of the value at `src` to `dst`, one by one.
struct Transfer<'a, T> {
    src: *mut T,
    dst: *mut T,
    moved: &'a Moved,
}

impl<T> Transfer<'_, T> {
    /// The source and the target of one field of `src`.
    #[inline]
    fn places<F>(&self, field: *const F) -> (*mut F, *mut F) {
        let offset = field.addr() - self.src.addr();
        (self.src.wrapping_byte_add(offset).cast(), self.dst.wrapping_byte_add(offset).cast())
    }
}

impl<T> Pass for Transfer<'_, T> {
    #[inline]
    unsafe fn plain<F>(&mut self, field: *const F) {
        let (src, dst) = self.places(field);
        // SAFETY: the wholes are valid and apart, so their fields are.
        unsafe { src.copy_to_nonoverlapping(dst, 1) }
    }

    #[inline]
    unsafe fn relocatable<F: Relocatable>(&mut self, field: *const F) {
        let (src, dst) = self.places(field);
        // SAFETY: what was promised of the whole holds of the field, which is visited once.
        unsafe { raw::relocate_at(src, dst) }
    }

    #[inline]
    unsafe fn rebased<F: Rebase>(&mut self, field: *const F, inclusive: bool) {
        let (src, dst) = self.places(field);
        // SAFETY: the source field is live and the target field is vacant.
        unsafe { dst.write(rebase(self.moved, src.read(), inclusive)) }
    }
}

/// Copies an enum's bytes, except those of the fields that move by their own `relocate`.
struct CopyAround<T, const N: usize> {
    src: *mut T,
    dst: *mut T,
    holes: [Range<usize>; N],
    found: usize,
}

impl<T, const N: usize> Pass for CopyAround<T, N> {
    #[inline]
    unsafe fn relocatable<F: Relocatable>(&mut self, field: *const F) {
        if const { raw::moves_by_hook::<F>() } {
            let offset = field.addr() - self.src.addr();
            self.holes[self.found] = offset..offset + size_of::<F>();
            self.found += 1;
        }
    }

    #[inline(always)]
    unsafe fn end_variant(&mut self) {
        // SAFETY: the places are valid and apart, and each hole is a field.
        unsafe { raw::copy_around(self.src, self.dst, self.holes.clone()) }
    }
}

#[inline]
fn rebase<P: Rebase>(moved: &Moved, ptr: P, inclusive: bool) -> P {
    if inclusive { moved.rebase_inclusive(ptr) } else { moved.rebase(ptr) }
}
