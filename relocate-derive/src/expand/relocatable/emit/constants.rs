//! Constant expressions that ask the compiler about the fields.
//!
//! Types stand in angle brackets, where a forged alias cannot leave a parameter to be inferred.

use proc_macro2::TokenStream;
use quote::quote;

use super::super::model::{Field, Item, Role};

/// What it takes to move the type.
pub(super) fn needs(item: &Item<'_>) -> TokenStream {
    let moved = item.fields().filter(|_| item.options.with.is_none());
    needs_of_all(&own_kind(item), moved.filter_map(Field::probed_type))
}

/// Whether the fields that name no parameter are trivial.
pub(super) fn concrete_fields_are_trivial(item: &Item<'_>) -> TokenStream {
    let needs = needs_of_all(&quote!(<__relocate::Kind>::Trivial), item.concrete_types().cloned());
    quote!(#needs.kind.is_trivial())
}

/// Whether a field is a marker that is not `Unpin`, as a constant that names no parameter.
pub(super) fn has_own_pin(item: &Item<'_>) -> TokenStream {
    if item.fields().any(|field| matches!(field.role, Role::Phantom { pin: true })) {
        return quote!(true);
    }
    let pins = item.concrete_types().map(|ty| {
        quote!(__relocate::Probe::<#ty>::FIELD_IS_MARKER & !__relocate::Probe::<#ty>::FIELD_IS_UNPIN)
    });
    quote!(__relocate::any(&[#(#pins),*]))
}

/// Whether the `if` holds.
pub(super) fn condition(item: &Item<'_>) -> Option<TokenStream> {
    let subjects = &item.options.condition.as_ref()?.subjects;
    Some(quote!(#(<#subjects as __relocate::traits::Relocatable>::KIND.is_trivial())&&*))
}

/// The least kind that the type's own options allow.
fn own_kind(item: &Item<'_>) -> TokenStream {
    let kind = match item.options.with.as_ref().or(item.options.relink.as_ref()) {
        Some(_) => quote!(<__relocate::Kind>::Custom),
        None => quote!(<__relocate::Kind>::FixUp),
    };
    match condition(item) {
        Some(condition) => quote!(if #condition { <__relocate::Kind>::Trivial } else { #kind }),
        None if item.never_trivial().is_some() => kind,
        None => quote!(<__relocate::Kind>::Trivial),
    }
}

/// A flat list, because a chain of calls would nest as deep as the type is wide.
fn needs_of_all(floor: &TokenStream, types: impl Iterator<Item = TokenStream>) -> TokenStream {
    quote!(<__relocate::Needs>::of_all(#floor, &[#(__relocate::Probe::<#types>::FIELD_NEEDS),*]))
}
