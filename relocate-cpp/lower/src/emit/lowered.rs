//! The function that `cxx` binds in place of the user's.
//!
//! | Declared | Lowered |
//! | --- | --- |
//! | an object as the result | a pointer to its slot, as the first parameter |
//! | an object as a parameter | a pointer to it |
//! | `&str` on its way to C++ | a pointer and a length, which C++ can read without a call |
//! | `extern "C" fn` | its address |
//! | `self` | an ordinary parameter |

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::{Ident, Lifetime};

use super::spell::{Spelling, local};
use crate::{Function, Role, Type};

pub(super) struct Signature {
    pub(super) generics: TokenStream,
    pub(super) parameters: Vec<TokenStream>,
    /// Without the `Result`.
    pub(super) result: Option<TokenStream>,
}

/// The name of a lowered parameter.
pub(super) fn argument(index: usize) -> Ident {
    local(&format!("a{index}"))
}

pub(super) fn signature(function: &Function, spelling: Spelling<'_>) -> Signature {
    // Without its `self`, the signature has lost what elision went by. Toward C++ the result gets a
    // free lifetime, and the safe function bounds it.
    let lifetime = Lifetime::new("'relocate", Span::call_site());
    let names_elided = function.role != Role::Rust || function.receiver().is_some();
    let returned = function.result.clone().filter(|_| function.built().is_none());
    let named = returned.as_ref().filter(|_| names_elided);
    let named = named.map(|result| result.naming_elided(|| lifetime.clone()));
    let uses_lifetime = named.as_ref().is_some_and(|it| it.lifetimes().contains(&lifetime));
    let lifetimes: Vec<_> =
        function.lifetimes.iter().chain(uses_lifetime.then_some(&lifetime)).collect();

    let carried = |ty: &Type| match ty {
        Type::Number(number) => spelling.builtin(number.carrier),
        _ => spelling.of(ty),
    };
    let mut parameters = Vec::new();
    if let Some(class) = function.built() {
        let (slot, class) = (local("slot"), spelling.of(class));
        parameters.push(quote!(#slot: *mut #class));
    }
    for (index, parameter) in function.parameters.iter().enumerate() {
        let (name, mut ty) = (argument(index), parameter.ty.clone());
        if function.role == Role::Rust && uses_lifetime && parameter.name == "self" {
            ty = ty.naming_elided(|| lifetime.clone());
        }
        let spelled = carried(&ty);
        parameters.push(match ty {
            Type::Object(_) => quote!(#name: *mut #spelled),
            Type::Str(_) if function.role != Role::Rust => {
                let len = format_ident!("n{index}");
                quote!(#name: *const c_char, #len: usize)
            }
            Type::Function { is_c: true, .. } => quote!(#name: usize),
            _ => quote!(#name: #spelled),
        });
    }
    Signature {
        generics: if lifetimes.is_empty() { quote!() } else { quote!(<#(#lifetimes),*>) },
        parameters,
        result: named.or(returned).as_ref().map(carried),
    }
}

pub(crate) fn lowered(function: &Function) -> TokenStream {
    let Signature { generics, parameters, result } = signature(function, Spelling::Bridge);
    let result = match (result, function.throws) {
        (Some(result), true) => quote!(-> Result<#result>),
        (None, true) => quote!(-> Result<()>),
        (result, false) => result.map_or_else(TokenStream::new, |result| quote!(-> #result)),
    };
    let Function { cfg, shim, .. } = function;
    // It starts on the user's line, which `cxx` then shows in its errors.
    let span = Span::call_site().located_at(function.name.span());
    quote_spanned! {span=>
        #(#cfg)*
        #[doc(hidden)]
        #[namespace = "relocate_cpp::shims"]
        #[allow(dead_code, clippy::all, clippy::pedantic, clippy::undocumented_unsafe_blocks)]
        unsafe fn #shim #generics(#(#parameters),*) #result;
    }
}
