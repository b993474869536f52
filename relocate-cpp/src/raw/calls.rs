//! What the functions and derives of a bridge have in common.

use std::cmp::Ordering;
use std::fmt;
use std::pin::Pin;

use cxx::CxxString;
use relocate_core::{Init, emplace, init};

use crate::{CppMove, CppString, CppType, Inline, OrPanic};

/// A slot for C++ to build in.
#[inline]
pub fn slot<T: CppType>(slot: *mut Inline<T>) -> *mut T {
    slot.cast()
}

/// An object for C++ to move from. Its owner drops what is left, and lets nobody see it.
#[inline]
#[must_use]
pub fn argument<T: CppMove>(object: Pin<&mut Inline<T>>) -> *mut T {
    object.storage().cast()
}

/// A constructor that moves from an argument of C++'s, and panics if that throws.
///
/// # Safety
///
/// While `object` is borrowed it must point to a complete, live object that nobody else uses.
#[inline]
pub unsafe fn moved_from<T: CppMove>(object: &*mut T) -> impl Init<Inline<T>> {
    // SAFETY: the closure holds the borrow, so the source is still live and ours when it runs. The
    // shim fills the slot exactly on success.
    let moving = unsafe {
        init::from_raw(move |slot: *mut Inline<T>| {
            let (construct, source) =
                (T::shims().r#move.expect("a class has one"), &raw const *object);
            super::catch(|catch| construct(slot.cast(), source.read().cast(), catch))
        })
    };
    moving.or_panic()
}

/// Builds a result for C++.
///
/// # Safety
///
/// As for [`try_fill`].
#[inline]
pub unsafe fn fill<T: CppMove>(slot: *mut T, init: impl Init<Inline<T>>) {
    // SAFETY: the slot is vacant room for the class, and C++ destroys what is built there.
    let Ok(()) = unsafe { try_fill(slot, init) };
}

/// Builds a result for C++.
///
/// # Errors
///
/// Returns the constructor's error, and leaves the slot vacant.
///
/// # Safety
///
/// `slot` must be vacant room for an object of the class, which is then destroyed where it is.
#[inline]
pub unsafe fn try_fill<T: CppMove, E>(
    slot: *mut T,
    init: impl Init<Inline<T>, E>,
) -> Result<(), E> {
    // SAFETY: an `Inline` has the layout of its class, so the slot is vacant room for one.
    unsafe { init.init(slot.cast()) }
}

/// Writes the text that `shim` builds, with any invalid UTF-8 replaced.
///
/// # Errors
///
/// Returns the formatter's.
///
/// # Safety
///
/// `shim` must build a string in the slot that it gets.
pub unsafe fn print(f: &mut fmt::Formatter<'_>, shim: impl FnOnce(*mut CxxString)) -> fmt::Result {
    // SAFETY: `shim` fills the slot, and is gone by the time that it has.
    let text = unsafe {
        init::from_raw(|slot: *mut CppString| {
            shim(slot.cast());
            Ok(())
        })
    };
    emplace!(let text = text);
    f.pad(&String::from_utf8_lossy(text.as_bytes()))
}

/// The order that `<` and `==` give.
#[inline]
pub fn partial_order<T: PartialOrd>(one: &T, other: &T) -> Option<Ordering> {
    Some(total_order(one, other)).filter(|order| order.is_ne() || one == other)
}

/// The order that `<` gives.
#[inline]
pub fn total_order<T: PartialOrd>(one: &T, other: &T) -> Ordering {
    if one < other {
        Ordering::Less
    } else if other < one {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}
