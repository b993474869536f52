//! Parses a derive's input without syn's `full` feature, which slows every cold build.
//!
//! Without it syn refuses constant expressions such as `if cfg!(unix) { 1 } else { 2 }` in a type.
//! It takes any macro call, though, so those are wrapped in one that expands to its argument.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;
use syn::{DeriveInput, Expr, Result};

use super::tokens::is_punct;

pub(super) fn parse(input: TokenStream) -> Result<DeriveInput> {
    syn::parse2(input.clone()).or_else(|_| syn::parse2(shield_within(input)))
}

fn shield_within(stream: TokenStream) -> TokenStream {
    let tokens: Vec<_> = stream.into_iter().collect();
    let rewritten = tokens.iter().enumerate().map(|(index, token)| {
        let TokenTree::Group(group) = token else { return token.clone() };
        // The braces of an item or a variant are last, or follow its name.
        let is_argument = index + 1 < tokens.len()
            && tokens[..index]
                .last()
                .is_some_and(|last| "<,=".chars().any(|it| is_punct(last, it)));
        let inside = match group.delimiter() {
            Delimiter::Brace if is_argument => shield(group.stream()),
            Delimiter::Bracket => shield_length(group.stream()),
            _ => shield_within(group.stream()),
        };
        let mut new = Group::new(group.delimiter(), inside);
        new.set_span(group.span());
        new.into()
    });
    rewritten.collect()
}

/// Takes what is between square brackets.
fn shield_length(stream: TokenStream) -> TokenStream {
    let mut tokens = stream.into_iter();
    let element =
        shield_within(tokens.by_ref().take_while(|token| !is_punct(token, ';')).collect());
    let length: TokenStream = tokens.collect();
    if length.is_empty() {
        return element;
    }
    let length = shield(length);
    quote!(#element; #length)
}

fn shield(expression: TokenStream) -> TokenStream {
    match syn::parse2::<Expr>(expression.clone()) {
        Ok(_) => expression,
        Err(_) => quote!(__relocate::verbatim!({ #expression })),
    }
}
