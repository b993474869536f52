//! Writes a type in Rust.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Ident, Lifetime, Path};

use crate::{Access, Type};

/// Where a type is written.
#[derive(Clone, Copy)]
pub(super) enum Spelling<'a> {
    /// In the plain bridge, where `cxx` knows its own types by their bare names.
    Bridge,
    /// In ordinary code, through the path of `relocate_cpp`.
    Rust(&'a Path),
}

impl Spelling<'_> {
    /// An object by value is written as its class.
    pub(super) fn of(self, ty: &Type) -> TokenStream {
        let named = |lifetime: &Lifetime| (lifetime.ident != "_").then(|| lifetime.clone());
        let mutable = |access| (access != Access::Shared).then(|| quote!(mut));
        let inner = ty.inner().map(|inner| self.of(inner));
        match ty {
            Type::Number(number) => match self {
                Self::Bridge => self.builtin(number.carrier),
                Self::Rust(_) => self.builtin(number.rust),
            },
            Type::String => self.builtin("String"),
            Type::CxxString => self.builtin("CxxString"),
            Type::Named(name, lifetimes) => named_type(name, lifetimes),
            Type::Held(holder, _) => {
                let holder = self.builtin(&format!("{holder:?}"));
                quote!(#holder<#inner>)
            }
            Type::Str(lifetime) => {
                let (lifetime, text) = (named(lifetime), self.builtin("str"));
                quote!(&#lifetime #text)
            }
            Type::Slice(lifetime, access, _) => {
                let (lifetime, mutable) = (named(lifetime), mutable(*access));
                quote!(&#lifetime #mutable [#inner])
            }
            Type::Reference(lifetime, access, _) => {
                let (lifetime, mutable) = (named(lifetime), mutable(*access));
                let (reference, pin) = (quote!(&#lifetime #mutable #inner), self.builtin("Pin"));
                if *access == Access::Pinned { quote!(#pin<#reference>) } else { reference }
            }
            Type::Pointer(Access::Shared, _) => quote!(*const #inner),
            Type::Pointer(..) => quote!(*mut #inner),
            Type::Array(_, len) => quote!([#inner; #len]),
            Type::Function { unsafety, is_c, parameters, result } => {
                let abi = is_c.then(|| quote!(extern "C"));
                let parameters = parameters.iter().map(|parameter| self.of(parameter));
                let result = result.iter().map(|result| self.of(result));
                quote!(#unsafety #abi fn(#(#parameters),*) #(-> #result)*)
            }
            Type::Object(class) => self.of(class),
        }
    }

    pub(super) fn builtin(self, name: &str) -> TokenStream {
        let name = format_ident!("{name}");
        match self {
            Self::Bridge => quote!(#name),
            Self::Rust(runtime) => quote!(#runtime::raw::names::#name),
        }
    }
}

pub(super) fn named_type(name: &Ident, lifetimes: &[Lifetime]) -> TokenStream {
    if lifetimes.is_empty() { quote!(#name) } else { quote!(#name<#(#lifetimes),*>) }
}

/// A variable that none of the user's can clash with.
pub(super) fn local(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}
