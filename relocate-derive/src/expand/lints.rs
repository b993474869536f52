//! Carries the user's lint attributes over to the generated code, which repeats their tokens.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Meta};

use super::item::word;
use super::tokens::{distinct, is_word, leaves};

/// An `#[allow]` for each lint that the type, or a part of it, allows or expects.
///
/// `deprecated` is allowed only if a part is deprecated, since a crate may forbid that lint.
pub(super) fn allowed(input: &DeriveInput) -> TokenStream {
    let allow = |attr: &Attribute| match (word(attr.path()).as_str(), &attr.meta) {
        // A copied `expect` would have to be fulfilled a second time.
        ("allow" | "expect", Meta::List(list)) => {
            let lints = &list.tokens;
            Some(quote!(#[allow(#lints)]))
        }
        ("deprecated", _) => Some(quote!(#[allow(deprecated)])),
        _ => None,
    };
    let allowed: TokenStream = distinct(attributes(input).into_iter().filter_map(allow)).collect();
    // Code that may be dead counts as used, and so would the type that it mentions.
    let covers_dead_code =
        leaves(&allowed).iter().any(|lint| is_word(lint, "dead_code") || is_word(lint, "unused"));
    let dead_code = covers_dead_code.then(|| quote!(#[warn(dead_code)]));
    quote!(#allowed #dead_code)
}

fn attributes(input: &DeriveInput) -> Vec<&Attribute> {
    let mut found: Vec<_> = input.attrs.iter().collect();
    let fields: Vec<_> = match &input.data {
        Data::Struct(data) => data.fields.iter().collect(),
        Data::Union(data) => data.fields.named.iter().collect(),
        Data::Enum(data) => {
            found.extend(data.variants.iter().flat_map(|variant| &variant.attrs));
            data.variants.iter().flat_map(|variant| &variant.fields).collect()
        }
    };
    found.extend(fields.into_iter().flat_map(|field| &field.attrs));
    found
}
