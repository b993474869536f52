//! The macros of `relocate-core`, which re-exports and documents them.
#![forbid(unsafe_code)]

use proc_macro::TokenStream;

mod expand;

/// The macro is defined in `relocate-derive`.
#[proc_macro_derive(Relocatable, attributes(relocatable))]
pub fn derive_relocatable(input: TokenStream) -> TokenStream {
    expand::relocatable::expand(input.into()).into()
}

/// The macro is defined in `relocate-derive`.
#[proc_macro_derive(InPlace, attributes(in_place))]
pub fn derive_in_place(input: TokenStream) -> TokenStream {
    expand::in_place::expand(input.into()).into()
}

/// The macro is defined in `relocate-derive`.
#[proc_macro_derive(CloneInit)]
pub fn derive_clone_init(input: TokenStream) -> TokenStream {
    expand::clone_init::expand(input.into()).into()
}

/// The macro is defined in `relocate-derive`.
#[proc_macro_derive(Rebase, attributes(rebase))]
pub fn derive_rebase(input: TokenStream) -> TokenStream {
    expand::rebase::expand(input.into()).into()
}
