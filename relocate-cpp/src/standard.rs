//! libstdc++'s `std::string`, which Rust builds, reads and drops by itself while it is short.

use std::mem::{MaybeUninit, offset_of};

use crate::CppType;
use crate::raw::Repair;

/// libstdc++'s `std::string`.
#[repr(C)]
pub(crate) struct String {
    /// Points to `len` bytes and a zero, in `buffer` or else on the heap.
    pub(crate) data: *mut u8,
    pub(crate) len: usize,
    /// Holds the capacity while the text is on the heap.
    buffer: [MaybeUninit<u8>; 16],
}

impl String {
    /// The length of the longest text that needs no allocation.
    pub(crate) const SHORT: usize = 15;

    /// Whether `T` is this string. No other `std::string` is found to need this very repair.
    pub(crate) const fn is<T: CppType>() -> bool {
        const BUFFER: usize = offset_of!(String, buffer);
        T::IS_STRING
            && size_of::<T::Storage>() == size_of::<Self>()
            && matches!(T::REPAIRS, [Repair::Inner { at: 0, target: BUFFER }])
    }

    /// Does what the C++ constructor does for a short text.
    ///
    /// # Safety
    ///
    /// `this` must be a vacant slot, and `text` no longer than [`Self::SHORT`].
    #[inline]
    pub(crate) unsafe fn write_short(this: *mut Self, text: &[u8]) {
        // SAFETY: the text and its zero fit the buffer, which nothing else can be borrowing.
        unsafe {
            let data = Self::buffer(this);
            data.copy_from_nonoverlapping(text.as_ptr(), text.len());
            data.add(text.len()).write(0);
            (&raw mut (*this).data).write(data);
            (&raw mut (*this).len).write(text.len());
        }
    }

    /// Whether the destructor has nothing to do.
    ///
    /// # Safety
    ///
    /// `this` must be a live string.
    #[inline]
    pub(crate) unsafe fn is_short(this: *mut Self) -> bool {
        // SAFETY: `this` is a live string, so its `data` is set.
        unsafe { (*this).data == Self::buffer(this) }
    }

    #[inline]
    fn buffer(this: *mut Self) -> *mut u8 {
        this.cast::<u8>().wrapping_add(offset_of!(Self, buffer))
    }
}
