/// Invariant: points to a live value that the holder owns.
pub struct DropInPlace<T>(pub(crate) *mut T);

impl<T> Drop for DropInPlace<T> {
    fn drop(&mut self) {
        // SAFETY: the invariant.
        unsafe { self.0.drop_in_place() }
    }
}
