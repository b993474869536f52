//! The anonymous constant that holds a derive's output, and the names that it may trust.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use super::lints;

/// Puts `items` where `__relocate` is the private module of the crate at `core`.
///
/// A user chooses that path, and so could forge the module. `Fallback::names_are_genuine` says how
/// this rules that out, and which names an `unsafe` item or block may therefore rely on.
pub(super) fn enclose(input: &DeriveInput, core: &TokenStream, items: &TokenStream) -> TokenStream {
    let allowed = lints::allowed(input);
    quote! {
        #allowed
        const _: () = {
            use #core::__private::{self as __relocate, Fallback as _};

            struct __RelocateProof;
            unsafe impl<
                '__pin, __C, __D: ?__relocate::Sized, __E, __F, __G, __H: '__pin, __I: '__pin,
                const __M: __relocate::bool,
            > __relocate::Fallback<(
                __relocate::Probe<__C>,
                __relocate::Projector<__D>,
                __relocate::PhantomData<__E>,
                __relocate::Pin<__F>,
                __relocate::Nth<__G, 0>,
                __relocate::PinMut<'__pin, __H>,
                __relocate::PinRef<'__pin, __I>,
                __relocate::Is<__M>,
            )> for __RelocateProof {
                fn names_are_genuine<
                    '__a,
                    __A: ?__relocate::Sized,
                    __B,
                    __T: __relocate::traits::TriviallyRelocatable,
                    const __N: __relocate::usize,
                    const __IS: __relocate::bool,
                >(
                    _: (
                        __relocate::Probe<__B>,
                        __relocate::Projector<__A>,
                        __relocate::PhantomData<__A>,
                        __relocate::Nth<__B, __N>,
                        __relocate::Is<__IS>,
                    ),
                    _: (
                        __relocate::Pin<__B>,
                        __relocate::PinMut<'__a, __A>,
                        __relocate::PinRef<'__a, __A>,
                    ),
                    _: (
                        &dyn __relocate::Unpin,
                        &dyn __relocate::Drop,
                        &dyn __relocate::TrivialFieldsOf<__B>,
                    ),
                    _: &dyn __relocate::ReplaceDropImplWithInPlaceDropAttribute,
                ) {
                }
            }

            #items
        };
    }
}
