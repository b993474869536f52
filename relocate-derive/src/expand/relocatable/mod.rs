//! `#[derive(Relocatable)]`: parse into a model, validate it, emit.

use proc_macro2::TokenStream;
use quote::quote;

use super::item::Errors;

mod classify;
mod emit;
mod model;
mod parse;
mod validate;

pub(crate) fn expand(input: TokenStream) -> TokenStream {
    let input = match super::input::parse(input) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let mut errors = Errors::default();
    let item = parse::item(&input, &mut errors);
    if errors.is_empty() {
        validate::item(&item, &mut errors);
    }
    if errors.is_empty() {
        emit::impls(&item)
    } else {
        let stub = emit::stub(&item);
        quote!(#errors #stub)
    }
}
