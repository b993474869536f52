//! Which of a type's own parameters a field's type mentions, as far as its spelling tells.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{DeriveInput, Type};

use super::tokens::{self, is_punct, is_word};

pub(super) struct Parameters {
    types_and_consts: HashSet<String>,
    lifetimes: HashSet<String>,
    /// What `Self` is when it has only lifetime parameters and they are `'static`.
    static_self: TokenStream,
}

impl Parameters {
    pub(super) fn of(input: &DeriveInput) -> Self {
        let DeriveInput { ident, generics, .. } = input;
        let types = generics.type_params().map(|param| &param.ident);
        let consts = generics.const_params().map(|param| &param.ident);
        let lifetimes = generics.lifetimes().map(|param| &param.lifetime.ident);
        let statics = generics.lifetimes().map(|_| quote!('static));
        Self {
            types_and_consts: types.chain(consts).map(tokens::name).collect(),
            lifetimes: lifetimes.map(tokens::name).collect(),
            static_self: quote!(#ident::<#(#statics),*>),
        }
    }

    /// Whether there is a type or const parameter.
    pub(super) fn is_generic(&self) -> bool {
        !self.types_and_consts.is_empty()
    }

    /// Whether `ty` may name a parameter other than through `Self`. A macro may expand to any, or to
    /// a lifetime that we cannot replace.
    pub(super) fn may_be_in(&self, ty: &Type) -> bool {
        let leaves = tokens::leaves(ty);
        let has_macro = leaves
            .windows(2)
            .any(|pair| matches!(pair, [TokenTree::Ident(_), bang] if is_punct(bang, '!')));
        let may_hide_one = has_macro && (self.is_generic() || !self.lifetimes.is_empty());
        may_hide_one || self.is_named_in(&leaves)
    }

    /// Whether what `ty` implements may depend on the parameters, so that it needs a bound.
    pub(super) fn decide(&self, ty: &Type) -> bool {
        self.may_be_in(ty) || (self.is_generic() && tokens::has_word(ty, "Self"))
    }

    /// `subject: bound`, where `subject` stands for `ty`.
    pub(super) fn predicate(
        &self,
        ty: &Type,
        subject: &impl ToTokens,
        bound: &TokenStream,
    ) -> TokenStream {
        // A false bound that names no parameter is an error unless it has a binder. The binder
        // also keeps the `for<…>` of a function pointer from being read as the bound's.
        let leaves = tokens::leaves(ty);
        let needs_binder = !self.is_named_in(&leaves)
            || leaves.iter().any(|leaf| is_punct(leaf, '!') || is_word(leaf, "for"));
        let binder = needs_binder.then(|| quote!(for<'__relocate>));
        quote!(#binder #subject: #bound)
    }

    /// How a type that the parameters do not [`decide`](Self::decide) is written in a constant.
    ///
    /// Lifetimes never select an impl, so `'static` gets the same answers. That the impl also
    /// covers the real lifetimes is checked where they are in scope. Without lifetimes the tokens
    /// stay as they are: only then may they be a macro's, which could tell any other spelling apart.
    pub(super) fn standalone(&self, ty: &Type) -> TokenStream {
        if self.lifetimes.is_empty() {
            return ty.to_token_stream();
        }
        tokens::substitute(ty.to_token_stream(), &|ident, is_lifetime| {
            if is_lifetime {
                let is_ours = self.lifetimes.contains(&tokens::name(ident));
                is_ours.then(|| Ident::new("static", ident.span()).into_token_stream())
            } else {
                (ident == "Self").then(|| self.static_self.clone())
            }
        })
    }

    /// Whether a type or const parameter is among the tokens.
    fn is_named_in(&self, leaves: &[TokenTree]) -> bool {
        leaves.iter().enumerate().any(|(index, token)| {
            let TokenTree::Ident(ident) = token else { return false };
            // Neither `io::Error` nor `'Error` is the parameter `Error`.
            let is_qualified = match &leaves[..index] {
                [.., first, second] if is_punct(second, ':') => is_punct(first, ':'),
                [.., last] => is_punct(last, '\''),
                [] => false,
            };
            // Nor is the one in `dyn Service<Error = u8>`.
            let is_binding = leaves.get(index + 1).is_some_and(|next| is_punct(next, '='));
            !is_qualified && !is_binding && self.types_and_consts.contains(&tokens::name(ident))
        })
    }
}
