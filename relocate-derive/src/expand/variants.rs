//! A struct or an enum as a list of variants, so that one `match` serves both.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Fields, Ident, Member, Type};

use super::item;

pub(super) struct Variant<'a> {
    /// A struct has one variant, without a declaration.
    pub(super) declaration: Option<&'a syn::Variant>,
    pub(super) fields: &'a Fields,
    pub(super) members: Vec<Member>,
    pub(super) types: Vec<&'a Type>,
    /// What [`pattern`](Self::pattern) binds the fields to.
    pub(super) locals: Vec<Ident>,
}

/// A union has none.
pub(super) fn of(input: &DeriveInput) -> Vec<Variant<'_>> {
    match &input.data {
        Data::Struct(data) => vec![Variant::new(None, &data.fields)],
        Data::Enum(data) => {
            data.variants.iter().map(|it| Variant::new(Some(it), &it.fields)).collect()
        }
        Data::Union(_) => Vec::new(),
    }
}

impl<'a> Variant<'a> {
    fn new(declaration: Option<&'a syn::Variant>, fields: &'a Fields) -> Self {
        let members = fields.iter().enumerate().map(|(index, field)| item::member(index, field));
        let local =
            |(index, field)| format_ident!("__relocate_{index}", span = item::field_span(field));
        Self {
            declaration,
            fields,
            members: members.collect(),
            types: fields.iter().map(|field| &field.ty).collect(),
            locals: fields.iter().enumerate().map(local).collect(),
        }
    }

    /// The path of this variant in `owner`, a type with the same variants.
    pub(super) fn path_in(&self, owner: &impl quote::ToTokens) -> TokenStream {
        let name = self.declaration.map(|variant| &variant.ident).into_iter();
        quote!(#owner #(::#name)*)
    }

    /// Binds each field by `mode`. It fails to compile if a later macro adds a field, or packs one.
    pub(super) fn pattern(&self, mode: &TokenStream) -> TokenStream {
        let (path, members, locals) = (self.path_in(&quote!(Self)), &self.members, &self.locals);
        quote!(#path { #(#members: #mode #locals),* })
    }
}
