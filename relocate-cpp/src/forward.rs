//! The standard traits, which an `Inline<T>` takes from `T`.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::{fmt, ptr};

use relocate_core::{CloneInit, Init};

use crate::{CppCopy, CppString, CppType, Inline, OrPanic};

/// The bytes of a `std::string`. `CxxString` compares and hashes the same bytes, but makes two
/// calls into C++ to find them.
#[inline]
fn text<T: CppType>(object: &Inline<T>) -> Option<&[u8]> {
    // SAFETY: the object is a `std::string`, which is all that a `CppString` is.
    T::IS_STRING.then(|| unsafe { &*ptr::from_ref(object).cast::<CppString>() }.as_bytes())
}

/// Calls the copy constructor, and panics if that throws.
impl<T: CppCopy> CloneInit for Inline<T> {
    #[inline]
    fn clone_init(&self) -> impl Init<Self> {
        Self::copy_of_whole(self).or_panic()
    }
}

impl<T: CppType + fmt::Debug> fmt::Debug for Inline<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, f)
    }
}

impl<T: CppType + fmt::Display> fmt::Display for Inline<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, f)
    }
}

impl<T: CppType + PartialEq> PartialEq for Inline<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        if T::IS_STRING { text(self) == text(other) } else { T::eq(self, other) }
    }
}

impl<T: CppType + Eq> Eq for Inline<T> {}

impl<T: CppType + PartialOrd> PartialOrd for Inline<T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if T::IS_STRING {
            text(self).partial_cmp(&text(other))
        } else {
            T::partial_cmp(self, other)
        }
    }

    // A sort asks only this, which for a class is one call where `partial_cmp` may be three.
    #[inline]
    fn lt(&self, other: &Self) -> bool {
        if T::IS_STRING { text(self) < text(other) } else { T::lt(self, other) }
    }
}

impl<T: CppType + Ord> Ord for Inline<T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if T::IS_STRING { text(self).cmp(&text(other)) } else { T::cmp(self, other) }
    }
}

impl<T: CppType + Hash> Hash for Inline<T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match text(self) {
            Some(bytes) => bytes.hash(state),
            None => T::hash(self, state),
        }
    }
}
