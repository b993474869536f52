//! How far to believe a length that serialized input states for itself.

/// The input gets only this much memory before it has proved its length.
const TRUSTED_BYTES: usize = 1 << 20;

/// How many `T`s to reserve for input that claims `hint` of them.
pub(crate) fn trusted<T>(hint: Option<usize>) -> usize {
    hint.unwrap_or(0).min(TRUSTED_BYTES / size_of::<T>().max(1))
}
