//! Searches and rewrites types as tokens, which also sees into macro calls and array lengths.

use std::collections::HashSet;

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{PathSegment, Type};

/// Every token of `node` that is not a group, in order.
pub(super) fn leaves(node: &impl ToTokens) -> Vec<TokenTree> {
    let mut found = Vec::new();
    let mut open = vec![node.to_token_stream().into_iter()];
    while let Some(tokens) = open.last_mut() {
        match tokens.next() {
            Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
            Some(leaf) => found.push(leaf),
            None => drop(open.pop()),
        }
    }
    found
}

pub(super) fn is_punct(token: &TokenTree, char: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == char)
}

pub(super) fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if name(ident) == word)
}

pub(super) fn has_word(node: &impl ToTokens, word: &str) -> bool {
    leaves(node).iter().any(|token| is_word(token, word))
}

/// The type inside any parentheses or macro fragment.
pub(super) fn unwrapped(mut ty: &Type) -> &Type {
    loop {
        ty = match ty {
            Type::Group(group) => &group.elem,
            Type::Paren(paren) => &paren.elem,
            _ => return ty,
        };
    }
}

/// The end of the type's path, if it is spelled `word`.
pub(super) fn last_segment<'a>(ty: &'a Type, word: &str) -> Option<&'a PathSegment> {
    let Type::Path(ty) = ty else { return None };
    ty.path.segments.last().filter(|last| ty.qself.is_none() && name(&last.ident) == word)
}

/// The name without any `r#`.
pub(super) fn name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

/// Replaces each identifier for which `replace` has tokens. It is told whether the identifier is
/// the name of a lifetime.
pub(super) fn substitute(
    tokens: TokenStream,
    replace: &impl Fn(&Ident, bool) -> Option<TokenStream>,
) -> TokenStream {
    let mut after_quote = false;
    let rewrite = |token: TokenTree| {
        let is_lifetime = std::mem::replace(&mut after_quote, is_punct(&token, '\''));
        match &token {
            TokenTree::Ident(ident) => replace(ident, is_lifetime).unwrap_or_else(|| token.into()),
            TokenTree::Group(old) => {
                let mut new = Group::new(old.delimiter(), substitute(old.stream(), replace));
                new.set_span(old.span());
                new.into_token_stream()
            }
            _ => token.into(),
        }
    };
    tokens.into_iter().flat_map(rewrite).collect()
}

/// Points errors at the user's token, while lints still see generated code.
pub(super) fn reported_at(span: Span) -> Span {
    Span::call_site().located_at(span)
}

/// The user's name for a generated item, which lints then leave alone.
pub(super) fn reported(ident: &Ident) -> Ident {
    let mut ident = ident.clone();
    ident.set_span(reported_at(ident.span()));
    ident
}

/// Drops what is spelled like something before it. `$crate` hides which crate it means.
pub(super) fn distinct(
    all: impl Iterator<Item = TokenStream>,
) -> impl Iterator<Item = TokenStream> {
    let mut seen = HashSet::new();
    all.filter(move |tokens| {
        let text = tokens.to_string();
        text.contains('$') || seen.insert(text)
    })
}
