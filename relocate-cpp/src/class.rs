use crate::raw::{Move, Shims};

/// A Rust type that stands for a C++ class whose layout is known, so that
/// [`Inline`](crate::Inline) can hold it.
///
/// `relocate-cpp-build` implements this, and whichever of [`CppMove`], [`CppTrivial`] and
/// [`CppCopy`] the compiler finds to be true. Use them as bounds:
///
/// ```
/// use relocate_cpp::{CppType, Inline};
///
/// fn size_in_cpp<T: CppType>() -> usize {
///     size_of::<Inline<T>>()
/// }
/// assert!(size_in_cpp::<cxx::CxxString>() > size_of::<cxx::CxxString>());
/// ```
///
/// # Safety
///
/// - The items must describe one class, as every part of the program sees it.
/// - A reference to an object of the class must be a valid reference to `Self`. So `Self` is
///   zero-sized, or else has the class's layout and may be moved by Rust.
/// - `Self` must be `Send` or `Sync` only if the objects are.
#[diagnostic::on_unimplemented(
    message = "the C++ layout of `{Self}` is not known",
    note = "bind the class in `build.rs` with `relocate_cpp_build::Bindings`, and call `relocate_cpp::include_bindings!`"
)]
pub unsafe trait CppType: Sized {
    /// A type with the size and alignment of the class. No value of it is ever made.
    type Storage;

    #[doc(hidden)]
    const MOVE: Move;

    #[doc(hidden)]
    const NEEDS_DROP: bool;

    #[doc(hidden)]
    const IS_STRING: bool = false;

    #[doc(hidden)]
    fn shims() -> &'static Shims;
}

/// A class that can be moved, which makes its [`Inline`](crate::Inline) relocatable.
///
/// # Safety
///
/// An object must be valid at its new address after the move that [`CppType`] describes.
#[diagnostic::on_unimplemented(
    message = "the C++ class behind `{Self}` cannot be moved",
    note = "keep it in place, with `emplace!`, `Box::emplace` or a `FixedVec`, or give it a move constructor"
)]
pub unsafe trait CppMove: CppType {}

/// A class that a byte copy moves. For standard types this depends on the library and its mode.
///
/// # Safety
///
/// The move that [`CppType`] describes must be the trivial one.
#[diagnostic::on_unimplemented(
    message = "the C++ class behind `{Self}` is not known to be trivially relocatable",
    note = "a class opts in with `using IsRelocatable = std::true_type;`"
)]
pub unsafe trait CppTrivial: CppMove {}

/// A class with a copy constructor, which [`Inline::copy_of`](crate::Inline::copy_of) calls.
///
/// # Safety
///
/// The copy constructor must be safe to call through any `&Self`.
#[diagnostic::on_unimplemented(message = "the C++ class behind `{Self}` cannot be copied")]
pub unsafe trait CppCopy: CppType {}
