//! The boundary with C++, for this crate and for generated code. It is not a stable interface.

mod calls;
mod repair;
mod shims;

pub use calls::{argument, fill, moved_from, partial_order, print, slot, total_order, try_fill};
pub use repair::Repair;
pub(crate) use repair::repair;
pub use shims::{Catch, Construct, Move, Shims, VectorShims};
pub(crate) use shims::{Span, catch};

/// All that generated code names, so that it depends on nothing in the user's scope.
pub mod names {
    pub use std::boxed::Box;
    pub use std::cmp::{Eq, Ord, Ordering, PartialEq, PartialOrd};
    pub use std::convert::Into;
    pub use std::ffi::{
        c_char, c_double, c_float, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint,
        c_ulong, c_ulonglong, c_ushort,
    };
    pub use std::fmt::{Debug, Display, Formatter, Result as FmtResult};
    pub use std::hash::{Hash, Hasher};
    pub use std::mem::{align_of, size_of};
    pub use std::option::Option::{self, Some};
    pub use std::pin::Pin;
    pub use std::primitive::{
        bool, f32, f64, i8, i16, i32, i64, isize, str, u8, u16, u32, u64, usize,
    };
    pub use std::result::Result::{self, Ok};
    pub use std::string::{String, ToString};
    pub use std::vec::Vec;
    pub use std::{assert, concat, env, include, matches, stringify};

    pub use cxx::{CxxString, CxxVector, SharedPtr, UniquePtr, WeakPtr};
    pub use relocate_core::init::from_raw;
    pub use relocate_core::{Init, emplace, try_emplace};
}
