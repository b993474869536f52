use core::marker::PhantomData;
use core::ops::Range;
use core::pin::Pin;
use core::ptr::{self, NonNull};

use crate::slice::PinIndex;

/// A pinned slice that is handed out in parts, with no shared reference ever formed over it.
///
/// Invariant: `elements` is borrowed exclusively for `'a`, and pinned.
pub(crate) struct Parts<'a, T> {
    elements: NonNull<[T]>,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: it stands for a `&mut [T]`, which is `Send` if `T` is.
unsafe impl<T: Send> Send for Parts<'_, T> {}
// SAFETY: it stands for a `&mut [T]`, which is `Sync` if `T` is.
unsafe impl<T: Sync> Sync for Parts<'_, T> {}

impl<'a, T> Parts<'a, T> {
    #[inline]
    pub(crate) fn new(slice: Pin<&'a mut [T]>) -> Self {
        // SAFETY: the elements get out only as `Pin<&mut _>`, as `&_` or as raw pointers.
        let elements = ptr::from_mut(unsafe { slice.get_unchecked_mut() });
        // SAFETY: a reference is not null.
        Self { elements: unsafe { NonNull::new_unchecked(elements) }, borrow: PhantomData }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.elements.len()
    }

    #[inline]
    pub(crate) fn first(&self) -> *mut T {
        self.elements.as_ptr().cast()
    }

    /// # Safety
    ///
    /// `span` must lie within the slice, and have length one if `I` is `usize`. It must share no
    /// element with another part.
    #[inline]
    pub(crate) unsafe fn get<I: PinIndex<T>>(&self, span: Range<usize>) -> Pin<&'a mut I::Output> {
        // SAFETY: these elements are in bounds, borrowed for `'a` and lent to nobody else. They
        // are pinned because the slice is.
        unsafe {
            Pin::new_unchecked(&mut *I::part(self.first().add(span.start), span.end - span.start))
        }
    }
}
