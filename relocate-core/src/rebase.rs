use core::cell::Cell;
use core::ptr::{self, NonNull};

/// A pointer that [`Moved::rebase`](crate::Moved::rebase) and `#[relocatable(rebase)]` can repair.
///
/// These are `*const T`, `*mut T` and `NonNull<T>`, where `T` is sized, a slice or `str`, and an
/// `Option` or a `Cell` of one. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pointer that can be rebased",
    label = "expected a raw pointer or `NonNull`, or an `Option` or `Cell` of one",
    note = "the pointee must be sized, a slice or `str`",
    note = "to repair anything else, write a hook: `#[relocatable(unsafe(fix_up = path))]`"
)]
pub trait Rebase: sealed::Retarget {}

#[diagnostic::do_not_recommend]
impl<P: sealed::Retarget> Rebase for P {}

mod sealed {
    pub trait Retarget: Sized {
        /// Replaces the address and provenance, and keeps the length if there is one.
        ///
        /// # Safety
        ///
        /// `map` must not turn a non-null pointer into null.
        unsafe fn retarget(self, map: impl FnOnce(*mut u8) -> *mut u8) -> Self;
    }

    /// Stable Rust can graft metadata onto a new pointer only for these pointees.
    pub trait Pointee {
        fn with_start(ptr: *mut Self, start: *mut u8) -> *mut Self;
    }
}

pub(crate) use sealed::Pointee;
use sealed::Retarget;

impl<T> Pointee for T {
    #[inline]
    fn with_start(_: *mut Self, start: *mut u8) -> *mut Self {
        start.cast()
    }
}

impl<T> Pointee for [T] {
    #[inline]
    fn with_start(ptr: *mut Self, start: *mut u8) -> *mut Self {
        ptr::slice_from_raw_parts_mut(start.cast(), ptr.len())
    }
}

impl Pointee for str {
    #[inline]
    fn with_start(ptr: *mut Self, start: *mut u8) -> *mut Self {
        Pointee::with_start(ptr as *mut [u8], start) as *mut Self
    }
}

impl<T: Pointee + ?Sized> Retarget for *mut T {
    #[inline]
    unsafe fn retarget(self, map: impl FnOnce(*mut u8) -> *mut u8) -> Self {
        T::with_start(self, map(self.cast()))
    }
}

impl<T: Pointee + ?Sized> Retarget for *const T {
    #[inline]
    unsafe fn retarget(self, map: impl FnOnce(*mut u8) -> *mut u8) -> Self {
        // SAFETY: the caller's promise.
        unsafe { self.cast_mut().retarget(map) }
    }
}

impl<T: Pointee + ?Sized> Retarget for NonNull<T> {
    #[inline]
    unsafe fn retarget(self, map: impl FnOnce(*mut u8) -> *mut u8) -> Self {
        // SAFETY: the caller promises that `map` keeps this pointer non-null.
        unsafe { Self::new_unchecked(self.as_ptr().retarget(map)) }
    }
}

impl<P: Retarget> Retarget for Option<P> {
    #[inline]
    unsafe fn retarget(self, map: impl FnOnce(*mut u8) -> *mut u8) -> Self {
        // SAFETY: the caller's promise.
        self.map(|ptr| unsafe { ptr.retarget(map) })
    }
}

impl<P: Retarget> Retarget for Cell<P> {
    #[inline]
    unsafe fn retarget(self, map: impl FnOnce(*mut u8) -> *mut u8) -> Self {
        // SAFETY: the caller's promise.
        Self::new(unsafe { self.into_inner().retarget(map) })
    }
}
