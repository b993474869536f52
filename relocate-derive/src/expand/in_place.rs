//! `#[derive(InPlace)]`: pinned projection, and the impls that keep it sound.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::{Data, DeriveInput, Error, Fields, GenericParam, Ident, Member};

use super::item::{self, Errors, impl_header, path_value, set_once, word};
use super::lints;
use super::tokens::{self, reported_at};

const NAME: &str = "in_place";

pub(crate) fn expand(input: TokenStream) -> TokenStream {
    let input = match super::input::parse(input) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let mut errors = Errors::default();
    // The impls stand beside a mistake in an attribute, so that uses do not add more errors.
    let impls = Struct::parse(&input, &mut errors).map(|parsed| parsed.emit());
    quote!(#errors #impls)
}

struct Struct<'a> {
    input: &'a DeriveInput,
    fields: &'a Fields,
    members: Vec<Member>,
    /// The path to `relocate_core`.
    core: TokenStream,
    /// The path to the pinned destructor.
    drop: Option<TokenStream>,
}

impl<'a> Struct<'a> {
    fn parse(input: &'a DeriveInput, errors: &mut Errors) -> Option<Self> {
        let fields = match pinnable_fields(input) {
            Ok(fields) => fields,
            Err((span, message)) => {
                errors.at(span, message);
                return None;
            }
        };
        let (mut core, mut drop) = (None, None);
        errors.parse_options(&input.attrs, NAME, |meta| match word(&meta.path).as_str() {
            "crate" => set_once(&mut core, &meta, path_value(&meta, "crate = path")?),
            "drop" => set_once(&mut drop, &meta, path_value(&meta, "drop = path")?),
            _ => Err(Error::new_spanned(&meta.path, "expected `drop = path` or `crate = path`")),
        });
        for field in fields {
            errors.forbid(&field.attrs, NAME, "every field is pinned; remove this attribute");
        }
        let members = fields.iter().enumerate().map(|(index, field)| item::member(index, field));
        Some(Self { input, fields, members: members.collect(), core: item::core_path(core), drop })
    }

    fn emit(&self) -> TokenStream {
        let Self { input, core, members, .. } = self;
        let types: Vec<_> = self.fields.iter().map(|field| &field.ty).collect();
        let unchanged = item::require_unchanged(&members.iter().collect::<Vec<_>>());
        let arguments = self.arguments();
        let name = tokens::name(&input.ident);
        let (exclusive, shared) =
            (format_ident!("__{name}Projection"), format_ident!("__{name}ProjectionRef"));
        let projections = [
            self.projection(&exclusive, &quote!(PinMut)),
            self.projection(&shared, &quote!(PinRef)),
        ];
        let borrow = self.fields.is_empty().then(|| quote!(__borrow: __relocate::PhantomData));

        let in_place = impl_header(input, &quote!(#core::InPlace), &[]);
        // This is what the compiler would infer, but being written it makes the user's own impl a
        // conflict. Coherence cannot rule the bound out, since the tuple is not a local type.
        let unpin = impl_header(
            input,
            &quote!(__relocate::Unpin),
            &[quote! {
                for<'__pin> (#(__relocate::PhantomData<#types>,)*): __relocate::Unpin
            }],
        );
        let destructor = self.destructor();
        let allowed = lints::allowed(input);
        quote! {
            #allowed
            const _: () = {
                use #core::__private as __relocate;

                #(#projections)*

                #[automatically_derived]
                unsafe #in_place {
                    type Projection<'__pin> = #exclusive<'__pin, #arguments> where Self: '__pin;
                    type ProjectionRef<'__pin> = #shared<'__pin, #arguments> where Self: '__pin;

                    #[inline]
                    fn project(self: __relocate::Pin<&mut Self>) -> Self::Projection<'_> {
                        unsafe {
                            let __relocate_this = __relocate::Pin::get_unchecked_mut(self);
                            #exclusive {
                                #(#members: __relocate::pin_mut::<#types>(
                                    &raw mut __relocate_this.#members
                                ),)*
                                #borrow
                            }
                        }
                    }

                    #[inline]
                    fn project_ref(self: __relocate::Pin<&Self>) -> Self::ProjectionRef<'_> {
                        let __relocate_this = __relocate::Pin::get_ref(self);
                        #unchanged
                        unsafe {
                            #shared {
                                #(#members: __relocate::pin_ref::<#types>(
                                    &raw const __relocate_this.#members
                                ),)*
                                #borrow
                            }
                        }
                    }
                }

                #[automatically_derived]
                #unpin {}

                #destructor
            };
        }
    }

    /// Declares a struct with a pinned reference to each field.
    fn projection(&self, name: &Ident, pointer: &TokenStream) -> TokenStream {
        let DeriveInput { vis, ident, generics, .. } = self.input;
        let (parameters, clause) = (&generics.params, &generics.where_clause);
        let fields = self.fields.iter().map(|field| {
            let (vis, ty) = (&field.vis, &field.ty);
            let name = field.ident.clone().map(|mut name| {
                name.set_span(reported_at(name.span()));
                quote!(#name:)
            });
            quote!(#vis #name __relocate::#pointer<'__pin, #ty>)
        });
        let arguments = self.arguments();
        let body = match self.fields {
            _ if self.fields.is_empty() => {
                quote!(#clause { __borrow: __relocate::PhantomData<&'__pin #ident<#arguments>> })
            }
            Fields::Unnamed(_) => quote!((#(#fields),*) #clause;),
            _ => quote!(#clause { #(#fields),* }),
        };
        // In here `Self` would mean the projection.
        let rest = tokens::substitute(quote!(<'__pin, #parameters> #body), &|word, _| {
            (word == "Self").then(|| quote!(#ident::<#arguments>))
        });
        quote!(#[doc(hidden)] #vis struct #name #rest)
    }

    /// Implements `Drop` to call the pinned destructor, or else rules a `Drop` impl out.
    fn destructor(&self) -> TokenStream {
        let Some(path) = &self.drop else {
            let name = quote!(__relocate::ReplaceDropImplWithInPlaceDropAttribute);
            let header = impl_header(self.input, &name, &[]);
            return quote!(#[doc(hidden)] #[automatically_derived] #header {});
        };
        let header = impl_header(self.input, &quote!(__relocate::Drop), &[]);
        // A value that is being dropped never moves again, so it may be pinned.
        quote! {
            #[automatically_derived]
            #header {
                #[inline]
                fn drop(&mut self) {
                    let __relocate_drop: fn(__relocate::Pin<&mut Self>) = #path;
                    __relocate_drop(unsafe { __relocate::Pin::new_unchecked(self) });
                }
            }
        }
    }

    /// The struct's own parameters, as arguments.
    fn arguments(&self) -> TokenStream {
        let arguments = self.input.generics.params.iter().map(|param| match param {
            GenericParam::Lifetime(param) => param.lifetime.to_token_stream(),
            GenericParam::Type(param) => param.ident.to_token_stream(),
            GenericParam::Const(param) => param.ident.to_token_stream(),
        });
        quote!(#(#arguments),*)
    }
}

fn pinnable_fields(input: &DeriveInput) -> Result<&Fields, (Span, &'static str)> {
    let not_a_struct = "`InPlace` takes a struct, since stable Rust cannot build a variant in \
        place; for an optional pinned value, use a `FixedVec<T, 1>`";
    let packed = "the fields of a packed struct cannot be pinned, because dropping it moves them; \
        remove `packed`";
    match (&input.data, item::packed(&input.attrs)) {
        (Data::Enum(data), _) => Err((data.enum_token.span, not_a_struct)),
        (Data::Union(data), _) => Err((data.union_token.span, not_a_struct)),
        (Data::Struct(_), Some(span)) => Err((span, packed)),
        (Data::Struct(data), None) => Ok(&data.fields),
    }
}
