use core::cell::UnsafeCell;
use core::mem::ManuallyDrop;
use core::panic::RefUnwindSafe;

/// Room for `N` elements inside a container. It drops none of them.
///
/// A shared reference usually counts as a read of all that it covers, which would end the borrows
/// that a suspended future holds of itself. It does not count as one of a union that has a cell in
/// it, so `len(&self)` leaves the elements alone. A cell *around* them would do that too, but would
/// make the container invariant.
#[repr(C)]
pub(super) union Inline<T, const N: usize> {
    vacant: (),
    _slots: ManuallyDrop<[T; N]>,
    _cell: ManuallyDrop<UnsafeCell<()>>,
}

// SAFETY: nothing is ever written through the cell, so sharing this shares only the elements.
unsafe impl<T: Sync, const N: usize> Sync for Inline<T, N> {}

impl<T: RefUnwindSafe, const N: usize> RefUnwindSafe for Inline<T, N> {}

impl<T, const N: usize> Inline<T, N> {
    #[inline]
    pub(super) const fn vacant() -> Self {
        Self { vacant: () }
    }
}
