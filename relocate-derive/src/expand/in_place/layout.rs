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

/// The declarations, and the items of `InPlace` that go with them.
pub(super) fn emit(item: &Item<'_>) -> (TokenStream, TokenStream) {
    let Some(tag) = &item.tag else {
        // Only a struct may answer `__Only`.
        let variants = if item.is_enum() { quote!([(); 0]) } else { quote!(__Only) };
        return (quote!(), quote!(type Variants<__Only> = #variants;));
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
    let structs: Vec<_> = item.variants.iter().enumerate().map(struct_type).collect();
    let checks = item.variants.iter().zip(&structs).map(|(variant, ty)| {
        let (Variant { members, locals, .. }, layout) = (variant, layout_arguments(ty));
        let pattern = variant.pattern(&quote!(ref mut));
        quote! {
            #pattern => {
                let __relocate_fields = __relocate::Probe::<Self>::fields_of::<#layout>(__relocate_place);
                true #(&& &raw mut *#locals == unsafe { &raw mut (*__relocate_fields).#members })*
            }
        }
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
    let items = quote! {
        type Variants<__Only> = __RelocateVariants<#(#structs),*>;

        #[inline]
        fn has_its_layout(__relocate_this: &mut Self) -> __relocate::bool {
            let __relocate_place = &raw mut *__relocate_this;
            match *__relocate_this { #(#checks)* }
        }
    };
    (declarations, items)
}

fn build(item: &Item<'_>, index: usize, variant: &Variant<'_>) -> TokenStream {
    let fields = variant.fields;
    let (name, count) = (struct_name(index), fields.len());
    let parameters = parameters(count);
    let body = projection::fields(fields, |index, _| {
        let parameter = &parameters[index];
        (quote!(pub), quote!(#parameter))
    });
    let end = (!matches!(fields, Fields::Named(_))).then(|| quote!(;));
    let ty = struct_type((index, variant));
    let header = impl_header(item.input, &quote!(__relocate::Build<#ty>), &[]);
    let (tag, layout) = (variant.path_in(&quote!(__RelocateTag)), layout_arguments(&ty));
    quote! {
        #[repr(C)]
        pub struct #name<#(#parameters),*> #body #end

        #[doc(hidden)]
        #[automatically_derived]
        unsafe #header {
            const COUNT: __relocate::Option<__relocate::usize> = __relocate::Option::Some(#count);

            #[inline]
            unsafe fn open_variant(__relocate_slot: *mut Self) -> *mut #ty {
                unsafe { __relocate::Probe::<Self>::write_tag::<#layout>(__relocate_slot, #tag) }
            }
        }
    }
}

/// What `write_tag` and `fields_of` need to know of the variant whose struct is `ty`.
fn layout_arguments(ty: &TokenStream) -> TokenStream {
    quote!(<Self as __relocate::traits::InPlace>::Variants<()>, #ty, __RelocateTag)
}

fn struct_type((index, variant): (usize, &Variant<'_>)) -> TokenStream {
    let (name, types) = (struct_name(index), &variant.types);
    quote!(#name<#(#types),*>)
}

fn struct_name(index: usize) -> Ident {
    format_ident!("__RelocateVariant{index}")
}

fn parameters(count: usize) -> Vec<Ident> {
    (0..count).map(|index| format_ident!("__F{index}")).collect()
}
