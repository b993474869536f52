//! Implements `Transition` for an enum that names its `parts`.

use proc_macro2::TokenStream;
use quote::quote;

use super::super::item::impl_header;
use super::super::variants::Variant;
use super::{Item, projection};

pub(super) fn emit(item: &Item<'_>) -> Option<TokenStream> {
    item.names.parts.as_ref()?;
    let name = projection::name(item, "Parts");
    let declaration = projection::declare(item, &name, &quote!(Part));
    let arguments = projection::arguments(item.input);
    let header = impl_header(item.input, &quote!(__relocate::traits::Transition), &[]);
    let arms = item.variants.iter().map(|variant| {
        let Variant { members, types, locals, .. } = variant;
        let (pattern, path) = (variant.pattern(&quote!(ref mut)), variant.path_in(&name));
        let indices = (0..members.len()).map(syn::Index::from);
        // As a tuple, the lenders drop the fields in the order that the enum would.
        quote! {
            #pattern => {
                let __relocate_lenders = (#(__relocate::Probe::<#types>::lender(
                    __relocate_this, &raw mut *#locals, &__relocate_next,
                ),)*);
                __relocate_step(
                    #path {#(
                        #members: __relocate::Probe::<#types>::part(&__relocate_lenders.#indices),
                    )*},
                    __relocate_next,
                );
            }
        }
    });
    Some(quote! {
        #declaration

        #[automatically_derived]
        unsafe #header {
            type Parts<'__pin> = #name<'__pin, #arguments>;

            #[inline]
            unsafe fn lend_parts(
                __relocate_this: *mut Self,
                __relocate_next: __relocate::Next<'_, Self>,
                __relocate_step: impl for<'__pin> __relocate::FnOnce(
                    #name<'__pin, #arguments>,
                    __relocate::Next<'__pin, Self>,
                ),
            ) {
                unsafe { match *__relocate_this { #(#arms)* } }
            }
        }
    })
}
