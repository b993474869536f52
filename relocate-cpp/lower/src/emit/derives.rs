//! The traits that a class derives. `CloneInit` is not here: it follows from the class's layout.

use proc_macro2::TokenStream;
use quote::quote;

use super::spell::local;
use super::wrapper::any_instance;
use crate::{Bridge, Declared, Derive, Role};

/// Each call is sound because the shim only reads the objects that it is lent, and the one that
/// prints fills the slot that it is given.
pub(super) fn derives(class: &Declared, bridge: &Bridge) -> TokenStream {
    let Some(options) = &class.by_value else { return TokenStream::new() };
    let runtime = &bridge.runtime;
    let names = quote!(#runtime::raw::names);
    let [other, state, slot] = ["other", "state", "slot"].map(local);
    let shim = |derive| {
        let mut own = bridge.functions.iter().filter(|it| it.owner.as_ref() == Some(&class.name));
        own.find(|function| function.role == Role::Derived(derive)).map(|function| &function.shim)
    };

    let (cfg, owner) = (&class.cfg, any_instance(class));
    let implement = |&(derive, _): &(Derive, _)| {
        let call = shim(derive);
        let items = match derive {
            Derive::CloneInit => return None,
            Derive::Eq => quote!(),
            Derive::PartialEq => quote! {
                #[inline]
                fn eq(&self, #other: &Self) -> #names::bool {
                    unsafe { self::#call(self, #other) }
                }
            },
            Derive::PartialOrd => {
                let order = match options.derive(Derive::Ord) {
                    Some(_) => quote!(#names::Some(#runtime::raw::total_order(self, #other))),
                    None => quote!(#runtime::raw::partial_order(self, #other)),
                };
                quote! {
                    #[inline]
                    fn partial_cmp(&self, #other: &Self) -> #names::Option<#names::Ordering> {
                        #order
                    }
                    #[inline]
                    fn lt(&self, #other: &Self) -> #names::bool {
                        unsafe { self::#call(self, #other) }
                    }
                    #[inline]
                    fn gt(&self, #other: &Self) -> #names::bool {
                        #other < self
                    }
                }
            }
            Derive::Ord => quote! {
                #[inline]
                fn cmp(&self, #other: &Self) -> #names::Ordering {
                    #runtime::raw::total_order(self, #other)
                }
            },
            Derive::Hash => quote! {
                #[inline]
                fn hash<H_: #names::Hasher>(&self, #state: &mut H_) {
                    #names::Hasher::write_usize(#state, unsafe { self::#call(self) });
                }
            },
            Derive::Display | Derive::Debug => {
                let call = shim(Derive::Display).or(call);
                quote! {
                    fn fmt(&self, #state: &mut #names::Formatter<'_>) -> #names::FmtResult {
                        unsafe { #runtime::raw::print(#state, |#slot| self::#call(#slot, self)) }
                    }
                }
            }
        };
        let name = quote::format_ident!("{}", format!("{derive:?}"));
        Some(quote!(#(#cfg)* #[automatically_derived] impl #names::#name for #owner { #items }))
    };
    options.derives.iter().filter_map(implement).collect()
}
