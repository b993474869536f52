//! The body of `Fields::visit`, which shows each field to a pass.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::super::model::{Field, Item, Role, Shape, Variant};

pub(super) fn body(item: &Item<'_>) -> TokenStream {
    if item.shape == Shape::Enum {
        let arms = item.variants.iter().map(|variant| visit_variant(item, variant));
        return quote!(match *__relocate_this { #(#arms)* });
    }
    let visit = |field: &Field<'_>| {
        let member = &field.member;
        visit_field(item, field, &quote!(&raw const (*__relocate_this).#member))
    };
    item.fields().map(visit).collect()
}

fn visit_variant(item: &Item<'_>, Variant { name, fields }: &Variant<'_>) -> TokenStream {
    let members = fields.iter().map(|field| &field.member);
    let locals: Vec<_> = (0..fields.len()).map(|n| format_ident!("__relocate_{n}")).collect();
    let visits = fields.iter().enumerate().map(|(index, field)| {
        let index = syn::Index::from(index);
        visit_field(item, field, &quote!(__relocate_fields.#index))
    });
    // The references end before any hook runs, since one field's hook may write to another.
    quote! {
        Self::#name { #(#members: ref #locals),* } => {
            let __relocate_fields = (#(&raw const *#locals,)*);
            #(#visits)*
            __relocate::Pass::end_variant(__relocate_pass);
        }
    }
}

fn visit_field(item: &Item<'_>, field: &Field<'_>, address: &TokenStream) -> TokenStream {
    let ty = field.ty;
    match (&field.role, field.probed_type()) {
        (Role::Rebase { inclusive, .. }, _) => {
            quote!(__relocate::Pass::rebased::<#ty>(__relocate_pass, #address, #inclusive);)
        }
        (role, Some(probed)) if item.options.with.is_none() => {
            let address = match role {
                Role::Generic { tag: Some(_) } => &quote!(<#probed>::wrap(#address)),
                _ => address,
            };
            quote!(__relocate::Probe::<#probed>::visit_field(__relocate_pass, #address);)
        }
        _ => quote!(__relocate::Pass::plain::<#ty>(__relocate_pass, #address);),
    }
}
