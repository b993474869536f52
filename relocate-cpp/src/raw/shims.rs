//! The tables through which Rust calls a class's special members.
//!
//! The `repr(C)` types here have twins in the build helper's headers. No function that they point
//! to unwinds.

use std::ffi::{CStr, c_char, c_void};

use crate::Exception;

/// How an object gets to a new address.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Move {
    /// It does not.
    Never,
    /// By a byte copy.
    Trivial,
    /// By a byte copy, and then its [`Repair`](super::Repair)s.
    FixUp,
    /// By its move constructor and its destructor.
    Custom,
}

/// Builds an object in `slot` and returns `true`, or reports to `catch` and returns `false`.
pub type Construct =
    unsafe extern "C" fn(slot: *mut c_void, source: *mut c_void, catch: *mut Catch) -> bool;

/// The special members of a class. Those that it lacks are `None`.
#[repr(C)]
pub struct Shims {
    pub(crate) destroy: unsafe extern "C" fn(object: *mut c_void),
    /// The ranges may overlap, but do not start at the same address.
    pub(crate) relocate:
        Option<unsafe extern "C" fn(src: *mut c_void, dst: *mut c_void, count: usize)>,
    pub(crate) copy: Option<Construct>,
    pub(crate) r#move: Option<Construct>,
    /// For a class that may be a base: fails if the object is part of a derived one.
    pub(crate) is_whole: Option<unsafe extern "C" fn(object: *const c_void, *mut Catch) -> bool>,
    /// Gets room for one object from the function that `new` would call. That may give null.
    pub(crate) allocate: Option<unsafe extern "C" fn(out: *mut *mut c_void, *mut Catch) -> bool>,
    pub(crate) deallocate: Option<unsafe extern "C" fn(memory: *mut c_void)>,
}

/// Operations on the `std::vector` of a class.
#[repr(C)]
pub struct VectorShims {
    pub(crate) create: unsafe extern "C" fn(slot: *mut c_void),
    pub(crate) elements: unsafe extern "C" fn(vector: *const c_void, out: *mut Span),
    /// Relocates `count` objects to the end. If it fails, they are all still at `src`.
    pub(crate) append: unsafe extern "C" fn(
        vector: *mut c_void,
        src: *mut c_void,
        count: usize,
        catch: *mut Catch,
    ) -> bool,
    /// Moves `count` elements to the vacant slots at `dst`, and closes the gap.
    pub(crate) take:
        unsafe extern "C" fn(vector: *mut c_void, start: usize, count: usize, dst: *mut c_void),
}

/// The elements of a `std::vector`.
#[repr(C)]
pub(crate) struct Span {
    pub(crate) data: *mut c_void,
    pub(crate) len: usize,
}

/// Receives the message of an exception while C++ is still handling it.
#[repr(C)]
pub struct Catch {
    report: unsafe extern "C" fn(this: *mut Self, message: *const c_char),
    caught: Option<Exception>,
}

/// Runs a shim that returns `false` after it has reported an exception.
#[inline]
pub(crate) fn catch(shim: impl FnOnce(*mut Catch) -> bool) -> Result<(), Exception> {
    /// # Safety
    ///
    /// `this` must be the `Catch` below, and `message` a C string or null.
    unsafe extern "C" fn report(this: *mut Catch, message: *const c_char) {
        // SAFETY: `this` is the live `Catch` below, and `message` ends in a zero unless null.
        unsafe {
            let message = if message.is_null() { c"" } else { CStr::from_ptr(message) };
            (*this).caught = Some(Exception::new(message.to_string_lossy()));
        }
    }

    let mut catch = Catch { report, caught: None };
    if shim(&raw mut catch) { Ok(()) } else { Err(catch.caught.expect("a failed shim reports")) }
}
