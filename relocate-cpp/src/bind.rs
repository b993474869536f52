//! The macros that generated bindings consist of.
//!
//! Those that take the caller's word for something start with `unsafe`. In generated code it stands
//! for the call to `Bindings::bind`.

/// Includes the bindings that `build.rs` compiled under the given library name.
///
/// Call it once, in the module from which the Rust paths in `build.rs` are written:
/// `relocate_cpp::include_bindings!("shapes");`. It adds no names to that module.
#[macro_export]
macro_rules! include_bindings {
    ($library:literal $(,)?) => {
        const _: () = {
            use $crate as __relocate_cpp;
            ::core::include!(::core::concat!(
                ::core::env!("OUT_DIR"),
                "/relocate/",
                $library,
                ".rs"
            ))
        };
    };
}

/// Proves that `cxx` binds the Rust type to the C++ name.
///
/// ```
/// relocate_cpp::__same_type!(cxx::CxxString, "std::string");
/// ```
///
/// ```compile_fail,E0271
/// relocate_cpp::__same_type!(cxx::CxxString, "std::wstring");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __same_type {
    ($rust:ty, $cpp:literal) => {
        const _: () = {
            const fn names_the_cpp_type<T: $crate::raw::cxx::ExternType<Id = Id>, Id>() {}
            names_the_cpp_type::<$rust, $crate::raw::cxx::type_id!($cpp)>()
        };
    };
}

/// ```compile_fail
/// struct Forged;
/// relocate_cpp::__class!(Forged, "x", size 1, align 1, Trivial, drop true, string true, []);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __class {
    (
        unsafe $rust:ty, $symbol:literal, size $size:literal, align $align:literal, $move:ident,
        drop $drop:literal, string $string:literal, [$($ability:ident),*]
    ) => {
        const _: () = {
            #[repr(C, align($align))]
            pub struct __Storage([::core::primitive::u8; $size]);

            ::core::assert!(
                ::core::mem::size_of::<$rust>() == 0
                    || ::core::mem::size_of::<$rust>() == $size
                        && ::core::matches!($crate::raw::Move::$move, $crate::raw::Move::Trivial),
                ::core::concat!(
                    "`", ::core::stringify!($rust), "` must be opaque, or else have the size of ",
                    "its C++ class, which must be trivially relocatable",
                ),
            );
            ::core::assert!(::core::mem::align_of::<$rust>() <= $align);

            // SAFETY: the compiler supplied the facts, the symbol exists only in a library that
            // agrees with them, and the caller of `Bindings::bind` vouched for the rest.
            unsafe impl $crate::CppType for $rust {
                type Storage = __Storage;
                const MOVE: $crate::raw::Move = $crate::raw::Move::$move;
                const NEEDS_DROP: ::core::primitive::bool = $drop;
                const IS_STRING: ::core::primitive::bool = $string;

                #[inline]
                fn shims() -> &'static $crate::raw::Shims {
                    $crate::__symbol!(unsafe $symbol, $crate::raw::Shims)
                }
            }
            $(
                // SAFETY: likewise.
                unsafe impl $crate::$ability for $rust {}
            )*
        };
    };
}

/// The type that describes the vector has no values, since a reference to one would pass for a
/// C++ object:
///
/// ```compile_fail,E0071
/// type Vector = <u8 as relocate_cpp::CppVectorItem>::Vector;
/// _ = relocate_cpp::Inline::copy_of(&Vector {});
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __vector {
    (unsafe $item:ty, $symbol:literal, $($class:tt)*) => {
        const _: () = {
            pub enum __Vector {}
            $crate::__class!(unsafe __Vector, $($class)*);

            // SAFETY: as in `__class`.
            unsafe impl $crate::CppVectorItem for $item {
                type Vector = __Vector;

                #[inline]
                fn vector_shims() -> &'static $crate::raw::VectorShims {
                    $crate::__symbol!(unsafe $symbol, $crate::raw::VectorShims)
                }
            }
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __constructor {
    (
        unsafe $rust:ty, $symbol:literal, $doc:literal,
        [$($unsafe:tt)?] $name:ident($($argument:ident: $type:ty => $pass:path),*)
    ) => {
        impl $rust {
            #[doc = $doc]
            #[inline]
            #[allow(clippy::new_ret_no_self, clippy::too_many_arguments)]
            pub $($unsafe)? fn $name(
                $($argument: $type),*
            ) -> impl $crate::raw::Init<$crate::Inline<Self>, $crate::Exception> {
                // SAFETY: the shim was generated from the same parameter list.
                unsafe {
                    $crate::raw::constructor(
                        *$crate::__symbol!(unsafe $symbol, $crate::raw::Construct),
                        ($($pass($argument),)*),
                        |($($argument,)*)| [$($crate::raw::address($argument)),*],
                    )
                }
            }
        }
    };
}

/// A reference to a constant that the generated C++ defines.
///
/// ```compile_fail
/// let text: &&str = relocate_cpp::__symbol!("abort", &'static str);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __symbol {
    (unsafe $symbol:literal, $type:ty) => {{
        unsafe extern "C" {
            #[link_name = $symbol]
            safe static SYMBOL: $type;
        }
        &SYMBOL
    }};
}
