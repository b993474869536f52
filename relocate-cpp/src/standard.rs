//! The layouts of the standard types that Rust repairs. `class.h` decides when they apply.

use std::mem::{MaybeUninit, offset_of};

use relocate_core::Moved;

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

    /// # Safety
    ///
    /// As for [`relocate_core::Relocatable::fix_up`].
    #[inline]
    pub(crate) unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: `this` holds a string's bytes, and is ours alone. No heap block can have started
        // inside the old object.
        unsafe {
            let data = (*this).data;
            let was_short = data.addr() == moved.old_addr() + offset_of!(Self, buffer);
            (*this).data = if was_short { Self::buffer(this) } else { data };
        }
    }

    #[inline]
    fn buffer(this: *mut Self) -> *mut u8 {
        this.cast::<u8>().wrapping_add(offset_of!(Self, buffer))
    }
}

/// The start of a `std::list` and of each of its nodes, which form one ring. The libraries differ
/// in which link is "next", and the repair does not care.
#[repr(C)]
pub(crate) struct Links(*mut Self, *mut Self);

impl Links {
    /// # Safety
    ///
    /// As for [`relocate_core::Relocatable::fix_up`].
    #[inline]
    pub(crate) unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: `this` holds a list's bytes. Unless it is empty, both neighbours are nodes on the
        // heap that it alone owns.
        unsafe {
            let Self(one, other) = this.read();
            if one.addr() == moved.old_addr() {
                this.write(Self(this, this));
            } else {
                (*one).1 = this;
                (*other).0 = this;
            }
        }
    }
}
