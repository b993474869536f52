//! Stands for any attribute macro that rewrites an item after a derive has seen it.

use proc_macro::TokenStream;

/// Replaces the item with the attribute's arguments.
#[proc_macro_attribute]
pub fn replace_with(replacement: TokenStream, _item: TokenStream) -> TokenStream {
    replacement
}
