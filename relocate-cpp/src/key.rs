//! Finding a [`CppString`] in a map or a set by its text, with no C++ string built.

use std::hash::{Hash, Hasher};

use cxx::CxxString;
use relocate_containers::map::Query;

use crate::CppString;

macro_rules! by_text {
    ($([$($generics:tt)*] $text:ty: $bytes:ident),*) => {$(
        impl<$($generics)*> Query<CppString> for $text {
            #[inline]
            fn hash_as_key<H: Hasher>(&self, state: &mut H) {
                <[u8]>::hash(self.$bytes(), state);
            }

            #[inline]
            fn matches(&self, key: &CppString) -> bool {
                self.$bytes() == key.as_bytes()
            }
        }
    )*};
}

by_text!([] str: as_bytes, [] String: as_bytes, [] CxxString: as_bytes);
by_text!([] [u8]: as_ref, [const N: usize] [u8; N]: as_slice);
