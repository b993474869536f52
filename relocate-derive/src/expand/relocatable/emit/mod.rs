//! Writes the impls. They list the fields and leave the work to `relocate_core::__private`.
//!
//! Locals have long names because a constant of the user's would capture a pattern of the same
//! name, whatever its span. Nothing is reached as `Self::name`, which an inherent item would win.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::super::item::{Errors, impl_header};
use super::model::{Hook, Item, Shape};

mod bounds;
mod checks;
mod constants;
mod visit;

pub(super) fn impls(item: &Item<'_>) -> TokenStream {
    let bounds = bounds::relocatable(item);
    let fields = fields_impl(item, &bounds);
    let relocatable = relocatable_impl(item, &bounds);
    let trivial = trivial_impl(item);
    let conditional = conditional_impl(item);
    let members = visit::members_impls(item, &bounds);
    let not_clone = checks::not_clone_impl(item);
    // Only here does `unsafe` have the user's span, so only `unsafe(…)` trips `unsafe_code`.
    // Any other `unsafe` item would make Clippy ask for a comment that users cannot supply.
    let vouched = item.vouched.iter().map(|&span| quote_spanned!(span=> unsafe extern "C" {}));
    quote! {
        // Our bounds have the user's spans, and may repeat theirs.
        #[allow(clippy::trait_duplication_in_bounds, clippy::type_repetition_in_bounds)]
        const _: () = { #fields #relocatable #trivial #conditional #members #not_clone };
        #(#vouched)*
    }
}

/// Reports the errors, and keeps each use of the type from adding another.
pub(super) fn stub(item: &Item<'_>, errors: Errors) -> TokenStream {
    let name = quote!(__relocate::traits::Relocatable);
    let mut bounds = errors.into_false_bounds(&name);
    bounds.push(quote!(for<'__relocate> Self: __relocate::Sized));
    let relocatable = impl_header(item.input, &name, &bounds);
    let trivial = impl_header(
        item.input,
        &quote!(__relocate::traits::TriviallyRelocatable),
        &[quote!(for<'__relocate> Self: #name)],
    );
    quote! {
        unsafe #relocatable { const KIND: __relocate::Kind = __relocate::Kind::Trivial; }
        unsafe #trivial {}
    }
}

fn fields_impl(item: &Item<'_>, bounds: &[TokenStream]) -> TokenStream {
    let header = impl_header(item.input, &quote!(__relocate::Fields), bounds);
    let needs = constants::needs(item);
    let checks = checks::always(item);
    let visit = visit::body(item);
    let own_fix_up = item.hook_after_fields().map(|hook| {
        let call = call_hook(
            item,
            hook,
            &quote!(unsafe fn(*mut Self, &__relocate::Moved)),
            &quote!(__relocate_this, __relocate_moved),
            &quote!(),
        );
        quote! {
            #[inline]
            unsafe fn own_fix_up(__relocate_this: *mut Self, __relocate_moved: &__relocate::Moved) {
                #call
            }
        }
    });
    quote! {
        #[doc(hidden)]
        #[automatically_derived]
        unsafe #header {
            const NEEDS: __relocate::Needs = #needs;

            #[inline]
            fn check(__relocate_this: &Self) { #checks }

            #[inline]
            unsafe fn visit(
                __relocate_this: *const Self,
                __relocate_pass: &mut impl __relocate::Pass,
            ) {
                unsafe { #visit }
            }

            #own_fix_up
        }
    }
}

fn relocatable_impl(item: &Item<'_>, bounds: &[TokenStream]) -> TokenStream {
    let header =
        impl_header(item.input, &bounds::traced(item.input.ident.span(), "Relocatable"), bounds);
    let sparse = (!item.is_opaque()).then(|| {
        quote!(
            const SPARSE: __relocate::bool = <Self as __relocate::Fields>::NEEDS.sparse;
        )
    });
    let places = quote!(__relocate_src, __relocate_dst);
    let mut relocate = if item.shape == Shape::Enum {
        let widest = item.variants.iter().map(|variant| variant.fields.len()).max().unwrap_or(0);
        quote!(unsafe { __relocate::Probe::<Self>::relocate_enum::<#widest>(#places) })
    } else {
        quote!(unsafe { __relocate::Probe::<Self>::relocate_struct(#places) })
    };
    if let Some(hook) = &item.options.with {
        let signature = quote!(unsafe fn(*mut Self, *mut Self));
        relocate = call_hook(item, hook, &signature, &places, &relocate);
    }
    quote! {
        #[automatically_derived]
        unsafe #header {
            const KIND: __relocate::Kind = <Self as __relocate::Fields>::NEEDS.kind;
            #sparse

            #[inline]
            unsafe fn fix_up(__relocate_this: *mut Self, __relocate_moved: &__relocate::Moved) {
                unsafe { __relocate::Probe::<Self>::fix_up(__relocate_this, __relocate_moved) }
            }

            #[inline]
            unsafe fn relocate(__relocate_src: *mut Self, __relocate_dst: *mut Self) {
                #relocate
            }
        }
    }
}

fn trivial_impl(item: &Item<'_>) -> Option<TokenStream> {
    item.never_trivial().is_none().then(|| {
        let name = bounds::traced(item.input.ident.span(), "TriviallyRelocatable");
        let header = impl_header(item.input, &name, &bounds::trivial(item));
        quote!(#[automatically_derived] unsafe #header {})
    })
}

fn conditional_impl(item: &Item<'_>) -> Option<TokenStream> {
    let checks = checks::under_condition(item)?;
    let header = impl_header(item.input, &quote!(__relocate::Conditional), &bounds::trivial(item));
    Some(quote! {
        #[doc(hidden)]
        #[automatically_derived]
        #header { #[inline] fn check() { #checks } }
    })
}

/// Calls the hook, or runs `otherwise` where the `if` holds.
fn call_hook(
    item: &Item<'_>,
    Hook { path, .. }: &Hook,
    signature: &TokenStream,
    arguments: &TokenStream,
    otherwise: &TokenStream,
) -> TokenStream {
    // The user's path stays outside our `unsafe` block.
    let call = quote! {
        let __relocate_hook: #signature = #path;
        unsafe { __relocate_hook(#arguments) }
    };
    match constants::condition(item) {
        Some(condition) => quote!(if const { #condition } { #otherwise } else { #call }),
        None => call,
    }
}
