//! The predicates that each impl adds to the type's own `where` clause.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Ident, Type};

use super::super::super::tokens::{self, distinct};
use super::super::model::{Item, Role};
use super::constants;

/// When the type is `Relocatable`.
pub(super) fn relocatable(item: &Item<'_>) -> Vec<TokenStream> {
    let (core, options) = (&item.core, &item.options);
    let of_subjects = match item.hook() {
        None if item.is_opaque() => quote!(#core::TriviallyRelocatable),
        None if options.memberwise.is_none() && options.condition.is_some() => {
            let own_pin = constants::has_own_pin(item);
            let span = item.input.ident.span();
            quote_spanned!(span=> #core::Relocatable + __relocate::TrivialIfPinned<{ #own_pin }>)
        }
        _ => quote!(#core::Relocatable),
    };
    let mut bounds = field_bounds(item, "Relocatable");
    bounds.extend(subject_bounds(item, &of_subjects));
    bounds
}

/// When the type is `TriviallyRelocatable`. With an `if`, that is when its predicates hold.
pub(super) fn trivial(item: &Item<'_>) -> Vec<TokenStream> {
    let core = &item.core;
    if item.options.condition.is_some() {
        let mut bounds = field_bounds(item, "Relocatable");
        bounds.extend(subject_bounds(item, &quote!(#core::TriviallyRelocatable)));
        return bounds;
    }
    let mut bounds = field_bounds(item, "TriviallyRelocatable");
    if item.forwards() && item.concrete_types().next().is_some() {
        let are_trivial = constants::concrete_fields_are_trivial(item);
        let bound = quote_spanned!(item.input.ident.span()=> __relocate::TrivialFieldsOf<Self>);
        bounds.push(quote!(for<'__relocate> __relocate::Is<{ #are_trivial }>: #bound));
    }
    bounds
}

/// Bounds each generic field by the trait `name`.
fn field_bounds(item: &Item<'_>, name: &str) -> Vec<TokenStream> {
    let generic = item.fields().filter(|field| matches!(field.role, Role::Generic { .. }));
    let bounds = generic.filter(|_| item.forwards()).map(|field| {
        predicate(item, field.ty, &field.probed_type(), &traced(field.ty.span(), name))
    });
    distinct(bounds).collect()
}

fn subject_bounds(item: &Item<'_>, bound: &TokenStream) -> Vec<TokenStream> {
    let subjects = item.options.condition.iter().flat_map(|condition| &condition.subjects);
    subjects.map(|subject| predicate(item, subject, subject, bound)).collect()
}

/// `subject: bound`, where `subject` stands for `ty`.
fn predicate(
    item: &Item<'_>,
    ty: &Type,
    subject: &impl ToTokens,
    bound: &TokenStream,
) -> TokenStream {
    // A false bound that names no parameter is an error unless it has a binder. The binder
    // also keeps the `for<…>` of a function pointer from being read as the bound's.
    let leaves = tokens::leaves(ty);
    let needs_binder = !item.parameters.is_named_in(&leaves)
        || leaves.iter().any(|leaf| tokens::is_punct(leaf, '!') || tokens::is_word(leaf, "for"));
    let binder = needs_binder.then(|| quote!(for<'__relocate>));
    quote!(#binder #subject: #bound)
}

/// The public trait `name`, spanned so that the compiler traces an unmet bound to the user's token.
/// The middle segment keeps our span, which tells `unused_qualifications` that it is generated.
fn traced(span: Span, name: &str) -> TokenStream {
    let (module, name) = (quote!(traits), Ident::new(name, span));
    quote_spanned!(span=> __relocate::#module::#name)
}
