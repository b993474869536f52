#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::marker::PhantomData;

/// `Vec::extend_from_slice` for a `T` that is `Clone`, carried to code that does not know that.
///
/// Invariant: the function is that one and no other, so a container may trust it with pinned,
/// trivial elements.
#[derive(Debug)]
pub struct BulkClone<T> {
    #[cfg(feature = "alloc")]
    extend: Option<Extend<T>>,
    element: PhantomData<fn(T) -> T>,
}

#[cfg(feature = "alloc")]
type Extend<T> = fn(&mut Vec<T>, &[T]);

impl<T> BulkClone<T> {
    /// For a type that is not `Clone`.
    pub const NONE: Self = Self {
        #[cfg(feature = "alloc")]
        extend: None,
        element: PhantomData,
    };

    /// The function, if `T` is `Clone`.
    #[cfg(feature = "alloc")]
    #[must_use]
    pub const fn get(self) -> Option<Extend<T>> {
        self.extend
    }
}

impl<T: Clone> BulkClone<T> {
    /// For a type that is `Clone`.
    pub const BY_VEC: Self = Self {
        #[cfg(feature = "alloc")]
        extend: Some(Vec::extend_from_slice),
        element: PhantomData,
    };
}
