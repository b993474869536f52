//! Gives a field without an attribute its role, from how its type is spelled.
//!
//! Spelling only chooses the question. The compiler answers it, so an alias cannot mislead.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{DeriveInput, Type};

use super::super::tokens::{self, is_punct, is_word};
use super::model::Role;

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

    /// `position` must differ for each field.
    pub(super) fn classify(&self, ty: &Type, position: usize) -> Role {
        let leaves = tokens::leaves(ty);
        let has_word = |word| leaves.iter().any(|token| is_word(token, word));
        let has_punct = |char| leaves.iter().any(|token| is_punct(token, char));
        let is_generic = !self.types_and_consts.is_empty();

        // A macro may expand to any parameter, or to a lifetime that we cannot replace.
        let has_macro = leaves
            .windows(2)
            .any(|pair| matches!(pair, [TokenTree::Ident(_), bang] if is_punct(bang, '!')));
        let may_hide_one = has_macro && (is_generic || !self.lifetimes.is_empty());
        let names_one = may_hide_one || self.is_named_in(&leaves);
        match unwrapped(ty) {
            Type::Ptr(_) | Type::Reference(_) | Type::FnPtr(_) => Role::Plain,
            ty if is_phantom_data(ty) && (names_one || has_word("Self")) => {
                Role::Phantom { pin: has_word("PhantomPinned") }
            }
            _ if names_one || (is_generic && has_word("Self")) => {
                Role::Generic { tag: has_punct('\'').then_some(position) }
            }
            _ => Role::Concrete { standalone: self.standalone(ty) },
        }
    }

    /// Whether a type or const parameter is among the tokens.
    pub(super) fn is_named_in(&self, leaves: &[TokenTree]) -> bool {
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

    /// Lifetimes never select an impl, so `'static` gets the same answers. That the impl also
    /// covers the real lifetimes is checked where they are in scope.
    fn standalone(&self, ty: &Type) -> TokenStream {
        tokens::substitute(ty.to_token_stream(), &|ident, is_lifetime| {
            if is_lifetime {
                let is_ours = self.lifetimes.contains(&tokens::name(ident));
                is_ours.then(|| Ident::new("static", ident.span()).into_token_stream())
            } else {
                (ident == "Self").then(|| self.static_self.clone())
            }
        })
    }
}

fn unwrapped(mut ty: &Type) -> &Type {
    loop {
        ty = match ty {
            Type::Group(group) => &group.elem,
            Type::Paren(paren) => &paren.elem,
            _ => return ty,
        };
    }
}

fn is_phantom_data(ty: &Type) -> bool {
    let Type::Path(ty) = ty else { return false };
    let last = ty.path.segments.last();
    ty.qself.is_none() && last.is_some_and(|last| tokens::name(&last.ident) == "PhantomData")
}
