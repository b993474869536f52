/// Invariant: points to a live value that the holder owns.
pub struct DropInPlace<T>(pub(crate) *mut T);

impl<T> Drop for DropInPlace<T> {
    fn drop(&mut self) {
        // SAFETY: the invariant.
        unsafe { self.0.drop_in_place() }
    }
}

/// Fails with `error` once `rest` is dropped. After a `?`, a destructor that panics would leak the
/// error, because Rust does not drop a value that it is already returning.
#[inline]
pub(crate) fn abandon<R, T, E>(rest: R, error: E) -> Result<T, E> {
    drop(rest);
    Err(error)
}
