//! Searches and rewrites types as tokens, which also sees into macro calls and array lengths.

use std::collections::HashSet;

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;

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
