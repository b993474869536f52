//! Stands for any attribute macro that rewrites an item after a derive has seen it.

use proc_macro::TokenStream;

/// Replaces the item with the attribute's arguments.
///
/// A changed enum is refused only when code is generated, which the tests in `tests/ui` stop short
/// of. The first of these leaves it as it was.
///
/// ```
/// #[derive(relocate_core::InPlace)]
/// #[later_macro::replace_with(#[repr(C)] enum E { A { x: u8, y: u8 }, B })]
/// #[repr(C)]
/// enum E { A { x: u8, y: u8 }, B }
///
/// relocate_core::emplace!(let _built = relocate_core::init!(E::A { x: 1, y: 2 }));
/// ```
///
/// ```compile_fail
/// #[derive(relocate_core::InPlace)]
/// #[later_macro::replace_with(#[repr(C)] enum E { B, A { x: u8, y: u8 } })]
/// #[repr(C)]
/// enum E { A { x: u8, y: u8 }, B }
///
/// relocate_core::emplace!(let _built = relocate_core::init!(E::A { x: 1, y: 2 }));
/// ```
///
/// ```compile_fail
/// #[derive(relocate_core::InPlace)]
/// #[later_macro::replace_with(#[repr(C)] enum E { A { y: u8, x: u8 }, B })]
/// #[repr(C)]
/// enum E { A { x: u8, y: u8 }, B }
///
/// relocate_core::emplace!(let _built = relocate_core::init!(E::A { x: 1, y: 2 }));
/// ```
///
/// ```compile_fail
/// #[derive(relocate_core::InPlace)]
/// #[later_macro::replace_with(enum E { A { x: u8, y: u8 }, B })]
/// #[repr(C)]
/// enum E { A { x: u8, y: u8 }, B }
///
/// relocate_core::emplace!(let _built = relocate_core::init!(E::A { x: 1, y: 2 }));
/// ```
#[proc_macro_attribute]
pub fn replace_with(replacement: TokenStream, _item: TokenStream) -> TokenStream {
    replacement
}
