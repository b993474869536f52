//! Enums and cells that hold at most one value inline, among bytes that are theirs alone.

use core::{cell, ops, task};

use crate::{Kind, Moved, Relocatable, TriviallyRelocatable, raw};

/// Takes the type, the types that it can hold, and a `match` that finds the held value from a
/// pointer to the whole. A case that is left out holds nothing. If that is the unit variant after
/// `else`, a sparse type writes just its tag.
///
/// Only the address of the held value is used. Access goes through the hook's own pointers, so
/// that a repaired pointer does not descend from a short-lived reference.
macro_rules! wrappers {
    ($(
        [$($generics:tt)*] $type:ty, holds $($held:ty)|*;
        |$this:ident| match ($lookup:expr) { $($case:pat => $value:expr),* } $(else $empty:path)?
    )*) => {$(
        // SAFETY: the type is `Unpin` where what it holds is, so its own bytes may be copied.
        // The held value is moved as its kind requires.
        #[allow(unreachable_patterns, reason = "some types always hold a value")]
        unsafe impl<$($generics)*> Relocatable for $type
        where
            $($held: Relocatable,)*
        {
            const KIND: Kind = Kind::Trivial$(.max(<$held>::KIND))*;
            const SPARSE: bool = false $(|| <$held>::SPARSE)*;

            #[inline]
            unsafe fn fix_up($this: *mut Self, moved: &Moved) {
                // SAFETY: the copied bytes are ours, and the lookup runs no code of the held value.
                unsafe {
                    match $lookup {
                        $($case => moved.fix_up_field($value),)*
                        _ => {}
                    }
                }
            }

            #[inline]
            unsafe fn relocate($this: *mut Self, dst: *mut Self) {
                // SAFETY: the source is live and ours, and the lookup finds a field of it.
                unsafe {
                    match $lookup {
                        $($case => relocate_around($this, dst, $value),)*
                        $($empty if Self::SPARSE => dst.write($empty),)?
                        _ => $this.copy_to_nonoverlapping(dst, 1),
                    }
                }
            }
        }

        // SAFETY: `KIND` is the greatest kind among the held types.
        unsafe impl<$($generics)*> TriviallyRelocatable for $type
        where
            $($held: TriviallyRelocatable,)*
        {}
    )*};
}

/// Copies the bytes around `field`, and relocates `field` itself.
///
/// # Safety
///
/// As for [`raw::relocate_at`]. `field` must be the address of an `F` within `src`, and a byte
/// copy must be right for the rest.
#[inline]
unsafe fn relocate_around<T, F: Relocatable>(src: *mut T, dst: *mut T, field: *const F) {
    let offset = field.addr() - src.addr();
    let hole = offset..offset + size_of::<F>();
    // SAFETY: the field is within both places. A tag that lives in its niche arrives with it.
    unsafe {
        raw::copy_around(src, dst, [hole]);
        raw::relocate_at(src.byte_add(offset).cast::<F>(), dst.byte_add(offset).cast());
    }
}

wrappers! {
    [T] Option<T>, holds T;
    |this| match (&*this) { Some(value) => value } else None

    [T, E] Result<T, E>, holds T | E;
    |this| match (&*this) { Ok(value) => value, Err(error) => error }

    [T] ops::Bound<T>, holds T;
    |this| match (&*this) { Self::Included(value) | Self::Excluded(value) => value } else Self::Unbounded

    [B, C] ops::ControlFlow<B, C>, holds B | C;
    |this| match (&*this) { Self::Break(value) => value, Self::Continue(value) => value }

    [T] task::Poll<T>, holds T;
    |this| match (&*this) { Self::Ready(value) => value } else Self::Pending

    [T] cell::UnsafeCell<T>, holds T;
    |this| match ((*this).get()) { value => value }

    [T] cell::Cell<T>, holds T;
    |this| match ((*this).as_ptr()) { value => value }

    [T] cell::RefCell<T>, holds T;
    |this| match ((*this).as_ptr()) { value => value }

    [T] cell::OnceCell<T>, holds T;
    |this| match ((*this).get()) { Some(value) => value }
}

#[cfg(feature = "alloc")]
wrappers! {
    [B: alloc::borrow::ToOwned + ?Sized] alloc::borrow::Cow<'_, B>, holds B::Owned;
    |this| match (&*this) { Self::Owned(value) => value }
}

// `get_mut` takes no lock, so a guard that was forgotten cannot block a move.
#[cfg(feature = "std")]
wrappers! {
    [T] std::sync::Mutex<T>, holds T;
    |this| match ((*this).get_mut()) { Ok(value) => value, Err(poison) => poison.into_inner() }

    [T] std::sync::RwLock<T>, holds T;
    |this| match ((*this).get_mut()) { Ok(value) => value, Err(poison) => poison.into_inner() }

    [T] std::sync::OnceLock<T>, holds T;
    |this| match ((*this).get()) { Some(value) => value }
}
