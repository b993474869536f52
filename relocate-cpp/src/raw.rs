//! The boundary with C++, for this crate and for generated code. It is not a stable interface.
//!
//! The `repr(C)` types here have twins in `relocate.h`. No function that they point to unwinds.

use std::ffi::{CStr, c_char, c_void};
use std::marker::PhantomData;
use std::ptr;

pub use {cxx, relocate_core::Init};

use crate::{CppType, Exception, Inline};

/// How an object gets to a new address.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Move {
    /// It does not.
    Never,
    /// By a byte copy.
    Trivial,
    /// It is libstdc++'s `std::string`, which Rust repairs.
    String,
    /// It is libstdc++'s or libc++'s `std::list`, which Rust repairs.
    List,
    /// By its move constructor and its destructor.
    Custom,
}

/// Builds an object in `slot` and returns `true`, or reports to `catch` and returns `false`.
pub type Construct =
    unsafe extern "C" fn(slot: *mut c_void, input: *mut c_void, catch: *mut Catch) -> bool;

/// The special members of a class. Those that it lacks are `None`.
#[repr(C)]
pub struct Shims {
    pub(crate) destroy: unsafe extern "C" fn(object: *mut c_void),
    /// The ranges may overlap, but do not start at the same address.
    pub(crate) relocate:
        Option<unsafe extern "C" fn(src: *mut c_void, dst: *mut c_void, count: usize)>,
    /// The input of these two is the source object.
    pub(crate) copy: Option<Construct>,
    pub(crate) r#move: Option<Construct>,
}

/// Operations on the `std::vector` of a class.
#[repr(C)]
pub struct VectorShims {
    pub(crate) create: unsafe extern "C" fn(slot: *mut c_void),
    pub(crate) elements: unsafe extern "C" fn(vector: *const c_void, out: *mut Span<'_>),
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

/// A borrowed slice in a layout that both languages can read.
#[repr(C)]
pub struct Span<'a> {
    pub(crate) data: *mut c_void,
    pub(crate) len: usize,
    borrow: PhantomData<&'a ()>,
}

impl<'a> Span<'a> {
    /// Borrows a `&str`.
    #[inline]
    pub fn text(text: &'a str) -> Self {
        Self::shared(text.as_bytes())
    }

    /// Borrows a slice that C++ only reads.
    #[inline]
    pub fn shared<T>(items: &'a [T]) -> Self {
        Self { data: items.as_ptr().cast_mut().cast(), len: items.len(), borrow: PhantomData }
    }

    /// Borrows a slice that C++ may write to.
    #[inline]
    pub fn unique<T>(items: &'a mut [T]) -> Self {
        Self { data: items.as_mut_ptr().cast(), len: items.len(), borrow: PhantomData }
    }
}

/// Receives the message of an exception while C++ is still handling it.
#[repr(C)]
pub struct Catch {
    report: unsafe extern "C" fn(this: *mut Self, message: *const c_char, thrown: bool),
    caught: Option<Exception>,
}

/// Runs a shim that returns `false` after it has reported an exception.
#[inline]
pub(crate) fn catch(shim: impl FnOnce(*mut Catch) -> bool) -> Result<(), Exception> {
    /// # Safety
    ///
    /// `this` must be the `Catch` below, and `message` a C string or null.
    unsafe extern "C" fn report(this: *mut Catch, message: *const c_char, thrown: bool) {
        // SAFETY: the caller's promise.
        unsafe {
            let message = if message.is_null() { c"" } else { CStr::from_ptr(message) };
            (*this).caught = Some(Exception::new(message.to_string_lossy(), thrown));
        }
    }

    let mut catch = Catch { report, caught: None };
    if shim(&raw mut catch) { Ok(()) } else { Err(catch.caught.expect("a failed shim reports")) }
}

/// A constructor that passes `shim` a pointer to each of `arguments`, and then drops them.
///
/// # Safety
///
/// `shim` must build the class of `T`, from what `addresses` returns.
#[inline]
pub unsafe fn constructor<T: CppType, A, const N: usize>(
    shim: Construct,
    mut arguments: A,
    addresses: impl FnOnce(&mut A) -> [*mut c_void; N],
) -> impl Init<Inline<T>, Exception> {
    // SAFETY: the shim fills the slot exactly when it succeeds, since C++ undoes a constructor that
    // throws. Nothing unwinds once the slot is filled.
    unsafe {
        relocate_core::init::from_raw(move |slot: *mut Inline<T>| {
            let mut addresses = addresses(&mut arguments);
            let built = catch(|catch| shim(slot.cast(), addresses.as_mut_ptr().cast(), catch));
            relocate_core::raw::abort_on_unwind(|| drop(arguments));
            built
        })
    }
}

/// The address of an argument, for [`constructor`].
#[inline]
pub fn address<T>(argument: &mut T) -> *mut c_void {
    ptr::from_mut(argument).cast()
}
