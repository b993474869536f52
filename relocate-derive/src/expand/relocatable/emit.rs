//! Writes the impls. They list the fields and leave the work to `relocate_core::__private`.
//!
//! Locals have long names because a constant of the user's would capture a pattern of the same
//! name, whatever its span. Nothing is reached as `Self::name`, which an inherent item would win.

use std::collections::HashSet;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Ident, Type};

use super::super::item::{impl_header, require_unchanged};
use super::super::tokens::{self, reported_at};
use super::classify::Parameters;
use super::model::{Field, Hook, Item, Role, Shape, Variant};

pub(super) fn impls(item: &Item<'_>) -> TokenStream {
    let core = &item.core;
    let emitter = Emitter::new(item);
    let fields = emitter.fields_impl();
    let relocatable = emitter.relocatable_impl();
    let trivial = emitter.trivial_impl();
    let conditional = emitter.conditional_impl();
    // Only here does `unsafe` have the user's span, so only `unsafe(…)` trips `unsafe_code`.
    // Any other `unsafe` item would make Clippy ask for a comment that users cannot supply.
    let vouched = item.vouched.iter().map(|&span| quote_spanned!(span=> unsafe extern "C" {}));
    quote! {
        #[allow(deprecated, clippy::trait_duplication_in_bounds, clippy::type_repetition_in_bounds)]
        const _: () = {
            use #core::__private::{self as __relocate, Fallback as _, Foreign as _};
            #fields #relocatable #trivial #conditional #(#vouched)*
        };
    }
}

/// Stands beside an error, so that each use of the type does not add another.
pub(super) fn stub(item: &Item<'_>) -> TokenStream {
    let core = &item.core;
    let sized = [quote!(for<'__relocate> Self: ::core::marker::Sized)];
    let relocatable = impl_header(item.input, &quote!(#core::Relocatable), &sized);
    let trivial = impl_header(item.input, &quote!(#core::TriviallyRelocatable), &sized);
    quote! {
        unsafe #relocatable { const KIND: #core::Kind = #core::Kind::Trivial; }
        unsafe #trivial {}
    }
}

struct Emitter<'a> {
    item: &'a Item<'a>,
    core: &'a TokenStream,
    parameters: Parameters,
    /// Whether the fields are moved by their own hooks, whatever kind they turn out to have.
    /// Otherwise they are proved trivial, or left to `with`.
    forwards: bool,
    /// What `Relocatable` requires.
    bounds: Vec<TokenStream>,
}

impl<'a> Emitter<'a> {
    fn new(item: &'a Item<'a>) -> Self {
        let (core, options) = (&item.core, &item.options);
        let forwards = options.with.is_none() && options.trivial.is_none() && !item.is_opaque();
        let parameters = Parameters::of(item.input);
        let mut this = Self { item, core, parameters, forwards, bounds: Vec::new() };

        let mut bounds = this.field_bounds("Relocatable");
        bounds.extend(this.subject_bounds(&match item.hook() {
            None if item.is_opaque() => quote!(#core::TriviallyRelocatable),
            None if options.memberwise.is_none() && options.condition.is_some() => {
                let own_pin = this.has_own_pin();
                let span = item.input.ident.span();
                quote_spanned!(span=> #core::Relocatable + __relocate::TrivialIfPinned<{ #own_pin }>)
            }
            _ => quote!(#core::Relocatable),
        }));
        this.bounds = bounds;
        this
    }

    fn fields_impl(&self) -> TokenStream {
        let Self { item, core, .. } = self;
        let header = impl_header(item.input, &quote!(__relocate::Fields), &self.bounds);
        let floor = self.own_kind();
        let probed = item.fields().filter(|_| item.options.with.is_none()).filter_map(probed_type);
        let needs = needs(&floor, probed);
        let destructure = self.destructure();
        let checks = item.options.with.is_none().then(|| {
            self.field_checks(if self.forwards { "require_movable" } else { "require_trivial" })
        });
        let pin_check = item.never_trivial().map(|span| {
            let own_pin = self.has_own_pin();
            quote_spanned! {reported_at(span)=>
                __relocate::require_own_pin(
                    __relocate::Probe::<Self>::stays_pinned::<{ #own_pin }>()
                );
            }
        });
        let visit = self.visit();
        let own_fix_up = item.options.fix_up.as_ref().map(|hook| {
            let call = self.call_hook(
                hook,
                &quote!(unsafe fn(*mut Self, &#core::Moved)),
                &quote!(__relocate_this, __relocate_moved),
                &quote!(),
            );
            quote! {
                #[inline]
                unsafe fn own_fix_up(__relocate_this: *mut Self, __relocate_moved: &#core::Moved) {
                    #call
                }
            }
        });
        quote! {
            #[doc(hidden)]
            #[automatically_derived]
            unsafe #header {
                const NEEDS: __relocate::Needs = #needs;

                #[inline]
                fn check(__relocate_this: &Self) { #destructure #checks #pin_check }

                #[inline]
                unsafe fn visit(
                    __relocate_this: *const Self,
                    __relocate_pass: &mut impl __relocate::Pass,
                ) {
                    unsafe { #visit }
                }

                #own_fix_up
            }
        }
    }

    fn relocatable_impl(&self) -> TokenStream {
        let Self { item, core, .. } = self;
        let header = impl_header(item.input, &quote!(#core::Relocatable), &self.bounds);
        let sparse = (!item.is_opaque()).then(|| {
            quote!(
                const SPARSE: ::core::primitive::bool = <Self as __relocate::Fields>::NEEDS.sparse;
            )
        });
        let places = quote!(__relocate_src, __relocate_dst);
        let mut relocate = if item.shape == Shape::Enum {
            let widest =
                item.variants.iter().map(|variant| variant.fields.len()).max().unwrap_or(0);
            quote!(unsafe { __relocate::relocate_enum::<Self, #widest>(#places) })
        } else {
            quote!(unsafe { __relocate::relocate_struct(#places) })
        };
        if let Some(hook) = &item.options.with {
            let signature = quote!(unsafe fn(*mut Self, *mut Self));
            relocate = self.call_hook(hook, &signature, &places, &relocate);
        }
        quote! {
            #[automatically_derived]
            unsafe #header {
                const KIND: #core::Kind = <Self as __relocate::Fields>::NEEDS.kind;
                #sparse

                #[inline]
                unsafe fn fix_up(__relocate_this: *mut Self, __relocate_moved: &#core::Moved) {
                    unsafe { __relocate::fix_up(__relocate_this, __relocate_moved) }
                }

                #[inline]
                unsafe fn relocate(__relocate_src: *mut Self, __relocate_dst: *mut Self) {
                    #relocate
                }
            }
        }
    }

    fn trivial_impl(&self) -> Option<TokenStream> {
        let Self { item, core, .. } = self;
        if item.never_trivial().is_some() {
            return None;
        }
        let name = quote!(#core::TriviallyRelocatable);
        let bounds = if item.options.condition.is_some() {
            self.bounds_under_condition()
        } else {
            let mut bounds = self.field_bounds("TriviallyRelocatable");
            if self.forwards && self.concrete_types().next().is_some() {
                let needs = needs(&quote!(#core::Kind::Trivial), self.concrete_types().cloned());
                let bound =
                    quote_spanned!(item.input.ident.span()=> __relocate::TrivialFieldsOf<Self>);
                bounds.push(quote! {
                    for<'__relocate> __relocate::Is<{ #needs.kind.is_trivial() }>: #bound
                });
            }
            bounds
        };
        let header = impl_header(item.input, &name, &bounds);
        Some(quote!(#[automatically_derived] unsafe #header {}))
    }

    /// Proves that the predicates of an `if` make each field trivial.
    ///
    /// This does not replace the checks in `Fields`: a false predicate would let anything pass.
    fn conditional_impl(&self) -> Option<TokenStream> {
        self.item.options.condition.as_ref()?;
        let checks = self.field_checks(match self.item.options.with {
            Some(_) => "require_trivial",
            None if self.forwards => "require_trivial_if_relocatable",
            None => return None,
        });
        let name = quote!(__relocate::Conditional);
        let header = impl_header(self.item.input, &name, &self.bounds_under_condition());
        Some(quote! {
            #[doc(hidden)]
            #[automatically_derived]
            #header { #[inline] fn check() { #checks } }
        })
    }

    /// The least kind that the type's own options allow.
    fn own_kind(&self) -> TokenStream {
        let Self { item, core, .. } = self;
        let kind = match item.options.with {
            Some(_) => quote!(#core::Kind::Custom),
            None => quote!(#core::Kind::FixUp),
        };
        match self.condition() {
            Some(condition) => quote!(if #condition { #core::Kind::Trivial } else { #kind }),
            None if item.never_trivial().is_some() => kind,
            None => quote!(#core::Kind::Trivial),
        }
    }

    /// The `if`, as a constant expression.
    fn condition(&self) -> Option<TokenStream> {
        let (core, subjects) = (self.core, &self.item.options.condition.as_ref()?.subjects);
        Some(quote!(#(#core::is_trivially_relocatable::<#subjects>())&&*))
    }

    /// Calls the hook, or runs `otherwise` where the `if` holds.
    fn call_hook(
        &self,
        Hook { path, .. }: &Hook,
        signature: &TokenStream,
        arguments: &TokenStream,
        otherwise: &TokenStream,
    ) -> TokenStream {
        // The user's path stays outside our `unsafe` block.
        let call = quote! {
            let __relocate_hook: #signature = #path;
            unsafe { __relocate_hook(#arguments) }
        };
        match self.condition() {
            Some(condition) => quote!(if const { #condition } { #otherwise } else { #call }),
            None => call,
        }
    }

    /// Whether a field is a marker that is not `Unpin`, as a constant that names no parameter.
    fn has_own_pin(&self) -> TokenStream {
        if self.item.fields().any(|field| matches!(field.role, Role::Phantom { pin: true })) {
            return quote!(true);
        }
        let pins = self.concrete_types().map(|ty| {
            quote!(__relocate::Probe::<#ty>::FIELD_IS_MARKER & !__relocate::Probe::<#ty>::FIELD_IS_UNPIN)
        });
        quote!(__relocate::any(&[#(#pins),*]))
    }

    fn concrete_types(&self) -> impl Iterator<Item = &TokenStream> {
        self.item.fields().filter_map(|field| match &field.role {
            Role::Concrete { standalone } => Some(standalone),
            _ => None,
        })
    }

    /// Bounds each generic field by the trait `name`.
    fn field_bounds(&self, name: &str) -> Vec<TokenStream> {
        let generic = self.item.fields().filter(|field| matches!(field.role, Role::Generic { .. }));
        let bounds = generic
            .filter(|_| self.forwards)
            .map(|field| self.bound(field.ty, &probed_type(field), &traced(field.ty.span(), name)));
        distinct(bounds).collect()
    }

    fn subject_bounds(&self, bound: &TokenStream) -> Vec<TokenStream> {
        let subjects = self.item.options.condition.iter().flat_map(|condition| &condition.subjects);
        subjects.map(|subject| self.bound(subject, subject, bound)).collect()
    }

    fn bounds_under_condition(&self) -> Vec<TokenStream> {
        let core = self.core;
        let mut bounds = self.field_bounds("Relocatable");
        bounds.extend(self.subject_bounds(&quote!(#core::TriviallyRelocatable)));
        bounds
    }

    /// `subject: bound`, where `subject` stands for `ty`.
    fn bound(&self, ty: &Type, subject: &impl ToTokens, bound: &TokenStream) -> TokenStream {
        // A false bound that names no parameter is an error unless it has a binder. The binder
        // also keeps the `for<…>` of a function pointer from being read as the bound's.
        let leaves = tokens::leaves(ty);
        let needs_binder = !self.parameters.is_named_in(&leaves)
            || leaves
                .iter()
                .any(|leaf| tokens::is_punct(leaf, '!') || tokens::is_word(leaf, "for"));
        let binder = needs_binder.then(|| quote!(for<'__relocate>));
        quote!(#binder #subject: #bound)
    }

    /// Puts each field to one of the tests of `Known` and `Unknown`.
    fn field_checks(&self, test: &str) -> TokenStream {
        let waived = self.item.waives_pin();
        let check = |field: &Field<'_>| {
            let (ty, test) = (field.ty, format_ident!("{test}", span = field.span));
            Some(match field.role {
                Role::Phantom { pin } => {
                    let test = pin.then(|| quote_spanned!(field.span=> .#test::<#waived>()));
                    quote_spanned!(field.span=> __relocate::phantom::<#ty>() #test;)
                }
                _ => {
                    let ty = probed_type(field)?;
                    quote_spanned! {field.span=>
                        __relocate::Probe::<#ty>::FIELD_CHECK.#test::<#waived>();
                    }
                }
            })
        };
        self.item.fields().filter_map(check).collect()
    }

    /// Fails to compile if a later macro adds a field or packs the struct. `visit` checks the
    /// fields' types, and matches an enum exhaustively.
    fn destructure(&self) -> TokenStream {
        let members: Vec<_> = self.item.fields().map(|field| &field.member).collect();
        match self.item.shape {
            Shape::Struct => require_unchanged(&members),
            Shape::Packed => quote!(let Self { #(#members: _),* } = *__relocate_this;),
            // No pattern lists a union's fields, but a struct would not accept these.
            Shape::Union => quote!(#(unsafe { let Self { #members: _ } = *__relocate_this; })*),
            Shape::Enum => quote!(),
        }
    }

    fn visit(&self) -> TokenStream {
        if self.item.shape == Shape::Enum {
            let arms = self.item.variants.iter().map(|variant| self.visit_variant(variant));
            return quote!(match *__relocate_this { #(#arms)* });
        }
        let visit = |field: &Field<'_>| {
            let member = &field.member;
            self.visit_field(field, &quote!(&raw const (*__relocate_this).#member))
        };
        self.item.fields().map(visit).collect()
    }

    fn visit_variant(&self, Variant { name, fields }: &Variant<'_>) -> TokenStream {
        let members = fields.iter().map(|field| &field.member);
        let locals: Vec<_> = (0..fields.len()).map(|n| format_ident!("__relocate_{n}")).collect();
        let visits = fields.iter().enumerate().map(|(index, field)| {
            let index = syn::Index::from(index);
            self.visit_field(field, &quote!(__relocate_fields.#index))
        });
        // The references end before any hook runs, since one field's hook may write to another.
        quote! {
            Self::#name { #(#members: ref #locals),* } => {
                let __relocate_fields = (#(&raw const *#locals,)*);
                #(#visits)*
                __relocate::Pass::end_variant(__relocate_pass);
            }
        }
    }

    fn visit_field(&self, field: &Field<'_>, address: &TokenStream) -> TokenStream {
        let ty = field.ty;
        match (&field.role, probed_type(field)) {
            (Role::Rebase { inclusive, .. }, _) => {
                quote!(__relocate::Pass::rebased::<#ty>(__relocate_pass, #address, #inclusive);)
            }
            (role, Some(probed)) if self.item.options.with.is_none() => {
                let address = match role {
                    Role::Generic { tag: Some(_) } => &quote!(<#probed>::wrap(#address)),
                    _ => address,
                };
                quote!(__relocate::Probe::<#probed>::visit_field(__relocate_pass, #address);)
            }
            _ => quote!(__relocate::Pass::plain::<#ty>(__relocate_pass, #address);),
        }
    }
}

/// The public trait `name`, spanned so that the compiler traces an unmet bound to the user's token.
/// The middle segment keeps our span, which tells `unused_qualifications` that it is generated.
fn traced(span: Span, name: &str) -> TokenStream {
    let (module, name) = (quote!(traits), Ident::new(name, span));
    quote_spanned!(span=> __relocate::#module::#name)
}

/// The type to ask the compiler about, if the field's role leaves anything to ask.
fn probed_type(field: &Field<'_>) -> Option<TokenStream> {
    let ty = field.ty;
    match field.role {
        Role::Generic { tag: Some(tag) } => Some(quote!(__relocate::Nth<#ty, #tag>)),
        Role::Generic { tag: None } | Role::Concrete { .. } => Some(ty.to_token_stream()),
        Role::Plain | Role::Rebase { .. } | Role::Phantom { .. } => None,
    }
}

/// A flat list, because a chain of calls would nest as deep as the type is wide.
fn needs(floor: &TokenStream, types: impl Iterator<Item = TokenStream>) -> TokenStream {
    quote!(__relocate::Needs::of_all(#floor, &[#(__relocate::Probe::<#types>::FIELD_NEEDS),*]))
}

/// Drops what is spelled like something before it. `$crate` hides which crate it means.
fn distinct(all: impl Iterator<Item = TokenStream>) -> impl Iterator<Item = TokenStream> {
    let mut seen = HashSet::new();
    all.filter(move |tokens| {
        let text = tokens.to_string();
        text.contains('$') || seen.insert(text)
    })
}
