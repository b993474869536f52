//! The `bridge` attribute of `relocate-cpp`, which documents it.

use proc_macro::TokenStream;

#[allow(missing_docs)] // Rustdoc would append them to those of the re-export.
#[proc_macro_attribute]
pub fn bridge(arguments: TokenStream, module: TokenStream) -> TokenStream {
    relocate_cpp_lower::expand(arguments.into(), module.into()).into()
}
