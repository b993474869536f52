//! The second pass: which functions need a shim, and what each calls.

use proc_macro2::Span;
use quote::format_ident;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{
    Attribute, Error, FnArg, ForeignItemFn, Ident, LitStr, Pat, ReceiverKind, Result, Safety,
    parse_quote_spanned,
};

use super::names::{self, FunctionName};
use super::types::{Scope, missing_by_value};
use super::{Block, attributes, validate};
use crate::{Bridge, Callee, Function, Origin, Parameter, Role, Type, Untouched};

/// The attributes that say what a function binds.
const BINDING: [&str; 6] = ["constructor", "field", "Self", "cxx_name", "rust_name", "namespace"];

impl Bridge {
    /// `None` if `cxx` can bind the function as it is, or will say what is wrong with it.
    pub(super) fn read_function(
        &mut self,
        declaration: &ForeignItemFn,
        block: &Block,
        only_type: Option<&Ident>,
    ) -> Result<Option<Function>> {
        let ForeignItemFn { attrs, sig, .. } = declaration;
        let (name, cpp_name) = attributes::both_names(attrs, &sig.ident)?;
        let is_constructor = attributes::flag(attrs, "constructor")?;
        let is_field = attributes::flag(attrs, "field")?;
        let static_of = attributes::identifier(attrs, "Self")?;

        let mut scope = Scope { types: &self.types, this: static_of.as_ref().or(only_type) };
        let receiver = sig.inputs.first().filter(|_| sig.receiver().is_some());
        let receiver = receiver.and_then(|receiver| read_parameter(receiver, 0, &scope).ok());
        let method_of = receiver.as_ref().and_then(|receiver| class_name(&receiver.ty));
        scope.this = method_of.or(scope.this);
        let inputs = sig.inputs.iter().enumerate();
        let parameters: Vec<_> = inputs.map(|(at, it)| read_parameter(it, at, &scope)).collect();
        let (result, throws) = scope.result(&sig.output);
        let mut owner = method_of.or(static_of.as_ref()).cloned();

        let types = parameters.iter().map(|parameter| parameter.as_ref().map(|it| Some(&it.ty)));
        let types = types.chain([result.as_ref().map(Option::as_ref)]);
        let lacks_by_value = |error: &Error| {
            self.types.iter().any(|ty| missing_by_value(ty).to_string() == error.to_string())
        };
        let is_class = |name| scope.find(name).is_ok_and(|owner| owner.by_value.is_some());
        let has_new_type =
            { types }.any(|ty| ty.map_or_else(lacks_by_value, |ty| ty.is_some_and(is_new_to_cxx)));
        let needs_shim = is_constructor
            || is_field
            || !names::is_identifier(&cpp_name.value())
            || owner.as_ref().is_some_and(is_class) && !block.is_rust
            || sig.inputs.iter().any(|it| input_attributes(it).iter().any(is_cpp))
            || has_new_type;
        if !needs_shim {
            if !block.is_rust {
                self.untouched.push(Untouched::Function { name, owner });
            }
            return Ok(None);
        }

        validate::signature(declaration, block)?;
        let (mut parameters, result) =
            (parameters.into_iter().collect::<Result<Vec<_>>>()?, result?);
        let has_receiver = sig.receiver().is_some();
        mark_kept(&mut parameters, has_receiver, result.as_ref());
        let refuse = |message| Err(Error::new(sig.ident.span(), message));
        if has_receiver && (static_of.is_some() || is_constructor) {
            return refuse("a constructor or a static member takes no `self`: remove it");
        }
        if has_receiver && method_of.is_none() {
            return refuse("write the receiver as `self: &Class` or `self: Pin<&mut Class>`");
        }
        let callee = if is_constructor {
            let class = result.as_ref().filter(|it| matches!(it, Type::Object(_)));
            let Some(class) = class.filter(|_| !is_field) else {
                return refuse("a constructor returns a `#[by_value]` class: write `-> Class`");
            };
            owner = owner.or(class_name(class).cloned());
            Callee::Constructor
        } else if is_field {
            let is_getter = has_receiver && parameters.len() == 1 && result.is_some();
            if !is_getter || !names::is_identifier(&cpp_name.value()) {
                return refuse("write a field as `fn name(self: &Class) -> &Type;`");
            }
            Callee::Field(cpp_name.value())
        } else {
            read_callee(&cpp_name, parameters.len(), has_receiver, static_of.is_some())?
        };

        let mut cfg = block.cfg.clone();
        if let Some(owner) = &owner {
            let owner = scope.find(owner)?;
            if !block.is_rust && matches!(owner.origin, Origin::Shared { .. } | Origin::Rust) {
                return refuse("`cxx` declares this type's members: make this a free function");
            }
            cfg.extend(owner.cfg.iter().cloned());
        }
        cfg.extend(attrs.iter().filter(|it| attributes::is_cfg(it)).cloned());
        let function = Function {
            shim: self.shim_name(&name, self.functions.len()),
            name,
            role: if block.is_rust { Role::Rust } else { Role::Cpp },
            callee,
            namespace: attributes::namespace(attrs, &block.namespace)?,
            cfg,
            attributes: [block.lints.clone(), forwarded(attrs)?].concat(),
            unsafety: if let Safety::Unsafe(token) = sig.safety { Some(token) } else { None },
            lifetimes: sig.generics.lifetimes().map(|it| it.lifetime.clone()).collect(),
            owner,
            parameters,
            result,
            throws,
        };
        validate::function(&function, self)?;
        Ok(Some(function))
    }

    /// Unique in a program, and recognizable in a backtrace. C++ reserves a double underscore.
    pub(super) fn shim_name(&self, name: &Ident, index: usize) -> Ident {
        let name = name.unraw().to_string();
        let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let words: String = words.flat_map(|word| ["_", word]).collect();
        format_ident!("relocate_{}_{index}{}", self.key, words.to_lowercase())
    }
}

fn read_parameter(input: &FnArg, index: usize, scope: &Scope<'_>) -> Result<Parameter> {
    let span = input.span();
    let (name, ty) = match input {
        FnArg::Receiver(receiver) => {
            let ty = match &receiver.kind {
                ReceiverKind::Typed(_, ty) => scope.value(ty),
                ReceiverKind::Reference(_, lifetime, mutable) => {
                    scope.value(&parse_quote_spanned!(span=> &#lifetime #mutable Self))
                }
                _ => scope.value(&parse_quote_spanned!(span=> Self)),
            }?;
            // An object by value is an `Init`, which cannot be a receiver.
            let name = if matches!(ty, Type::Object(_)) { "this" } else { "self" };
            let span = if name == "this" { Span::mixed_site() } else { receiver.self_token.span };
            (Ident::new(name, span), ty)
        }
        FnArg::Typed(typed) => match &*typed.pat {
            Pat::Ident(name) => (name.ident.clone(), scope.value(&typed.ty)?),
            Pat::Wild(_) => {
                (format_ident!("arg{index}", span = Span::mixed_site()), scope.value(&typed.ty)?)
            }
            pattern => return Err(Error::new_spanned(pattern, "write a name here")),
        },
    };
    if let Some(other) = input_attributes(input).iter().find(|it| !is_cpp(it)) {
        return Err(Error::new_spanned(other, "a parameter takes only `#[cpp = \"…\"]`"));
    }
    Ok(Parameter { name, ty, cpp: attributes::cpp_type(input_attributes(input))?, kept: false })
}

fn read_callee(name: &LitStr, operands: usize, is_method: bool, is_static: bool) -> Result<Callee> {
    Ok(match names::function(name, operands)? {
        FunctionName::Operator(symbol) => Callee::Operator(symbol),
        FunctionName::Named(name) if is_method => Callee::Method(name),
        FunctionName::Named(name) if is_static => Callee::Static(name),
        FunctionName::Named(name) => Callee::Free(name),
    })
}

/// A parameter may be kept if any of its lifetimes is `'static`, or occurs again in the signature,
/// by name or by elision. A receiver is exempt, since C++ calls a member of the object itself.
fn mark_kept(parameters: &mut [Parameter], has_receiver: bool, result: Option<&Type>) {
    let mut all = result.map(Type::lifetimes).unwrap_or_default();
    let elides_to_self = parameters.first().is_some_and(|first| first.name == "self");
    let elided_result = !elides_to_self && all.iter().any(|lifetime| lifetime.ident == "_");
    all.extend(parameters.iter().flat_map(|parameter| parameter.ty.lifetimes()));
    for parameter in parameters.iter_mut().skip(has_receiver.into()) {
        parameter.kept = parameter.ty.lifetimes().iter().any(|lifetime| {
            let recurs =
                lifetime.ident != "_" && all.iter().filter(|it| *it == lifetime).count() > 1;
            elided_result || lifetime.ident == "static" || recurs
        });
    }
}

/// The attributes that belong on the safe function.
fn forwarded(all: &[Attribute]) -> Result<Vec<Attribute>> {
    let mut kept = Vec::new();
    for attribute in all {
        let tool = attribute.path().segments.first().map(|first| &first.ident);
        if attributes::is_any(attribute, &["doc", "deprecated", "must_use"])
            || attributes::is_lint(attribute)
            || tool.is_some_and(|tool| tool == "clippy" || tool == "rustfmt")
        {
            kept.push(attribute.clone());
        } else if !attributes::is_any(attribute, &BINDING) && !attributes::is_cfg(attribute) {
            let known = BINDING.map(|name| format!("`{name}`")).join(", ");
            let message = format!("unknown attribute: a function takes {known}, `cfg` and docs");
            return Err(Error::new_spanned(attribute, message));
        }
    }
    Ok(kept)
}

fn is_new_to_cxx(ty: &Type) -> bool {
    ty.any(&|part| match part {
        Type::Number(number) => number.rust != number.carrier,
        Type::Object(_) | Type::Function { is_c: true, .. } => true,
        _ => false,
    })
}

/// The `Class` of `&Class`, of `Pin<&mut Class>` or of an object by value.
fn class_name(ty: &Type) -> Option<&Ident> {
    match (ty, ty.inner()) {
        (Type::Reference(..) | Type::Object(_), Some(Type::Named(name, _))) => Some(name),
        _ => None,
    }
}

fn input_attributes(input: &FnArg) -> &[Attribute] {
    match input {
        FnArg::Receiver(receiver) => &receiver.attrs,
        FnArg::Typed(typed) => &typed.attrs,
    }
}

fn is_cpp(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cpp")
}
