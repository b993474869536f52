//! Spells out the layout of a `repr(C)` enum, so that `init!` can build a variant in place: its tag
//! as an enum without fields, and each variant as a struct.
//!
//! The structs are generic over their fields, so that the user's types appear only in impls, where
//! `Self` means what it did.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Fields, Ident};

use super::super::item::impl_header;
use super::super::tokens;
use super::super::variants::Variant;
use super::{Item, projection};

/// The declarations, and the type of `InPlace::Variants<__Only>`.
pub(super) fn emit(item: &Item<'_>) -> (TokenStream, TokenStream) {
    let Some(tag) = &item.tag else {
        // Only a struct may answer `__Only`.
        return (quote!(), if item.is_enum() { quote!([(); 0]) } else { quote!(__Only) });
    };
    let declarations = || item.variants.iter().filter_map(|variant| variant.declaration);
    let names: Vec<_> = declarations().map(|variant| tokens::reported(&variant.ident)).collect();
    let discriminants = declarations().map(|variant| {
        let (equals, value) = variant.discriminant.as_ref()?;
        let ident = &item.input.ident;
        let value =
            tokens::substitute(quote!(#value), &|word, _| (word == "Self").then(|| quote!(#ident)));
        Some(quote!(#equals #value))
    });
    let structs = item.variants.iter().enumerate().map(|(index, variant)| {
        let (name, types) = (struct_name(index), &variant.types);
        quote!(#name<#(#types),*>)
    });
    let builds = item.variants.iter().enumerate().map(|(index, it)| build(item, index, it));
    let parameters = parameters(names.len());
    let declarations = quote! {
        #[repr(#tag)]
        enum __RelocateTag { #(#names #discriminants),* }

        #[repr(C)]
        pub struct __RelocateVariants<#(#parameters),*> { #(pub #names: #parameters),* }

        #(#builds)*
    };
    (declarations, quote!(__RelocateVariants<#(#structs),*>))
}

fn build(item: &Item<'_>, index: usize, variant: &Variant<'_>) -> TokenStream {
    let Variant { fields, members, types, locals, .. } = variant;
    let (name, count) = (struct_name(index), fields.len());
    let parameters = parameters(count);
    let body = projection::fields(fields, |index, _| {
        let parameter = &parameters[index];
        (quote!(pub), quote!(#parameter))
    });
    let end = (!matches!(fields, Fields::Named(_))).then(|| quote!(;));
    let ty = quote!(#name<#(#types),*>);
    let header = impl_header(item.input, &quote!(__relocate::Build<#ty>), &[]);
    let (tag, pattern) =
        (variant.path_in(&quote!(__RelocateTag)), variant.pattern(&quote!(ref mut)));
    let open = quote! {
        __relocate::Probe::<Self>::write_tag::<
            <Self as __relocate::traits::InPlace>::Variants<()>, #ty, _,
        >(__relocate_slot, #tag)
    };
    quote! {
        #[repr(C)]
        pub struct #name<#(#parameters),*> #body #end

        #[doc(hidden)]
        #[automatically_derived]
        unsafe #header {
            const COUNT: __relocate::Option<__relocate::usize> = __relocate::Option::Some(#count);

            #[inline]
            unsafe fn open_variant<__Lazy>(__relocate_slot: *mut Self) -> *mut #ty {
                const {
                    let mut __relocate_room = __relocate::Probe::<Self>::room();
                    let __relocate_slot = __relocate::Probe::<Self>::place_in(&mut __relocate_room);
                    unsafe {
                        let __relocate_fields = #open;
                        match *__relocate_slot {
                            #pattern => {#(
                                __relocate::Probe::<#types>::require_same_place(
                                    &raw mut *#locals,
                                    &raw mut (*__relocate_fields).#members,
                                );
                            )*}
                            _ => __relocate::Probe::<Self>::refuse_layout(),
                        }
                    }
                }
                unsafe { #open }
            }
        }
    }
}

fn struct_name(index: usize) -> Ident {
    format_ident!("__RelocateVariant{index}")
}

fn parameters(count: usize) -> Vec<Ident> {
    (0..count).map(|index| format_ident!("__F{index}")).collect()
}
