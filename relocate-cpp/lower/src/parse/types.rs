//! Reads the types of a signature.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{
    Error, Expr, ExprLit, GenericArgument, Ident, Lifetime, Lit, PathArguments, PathSegment,
    PointerMutability, Result, ReturnType,
};

use crate::{Access, Declared, Holder, Number, Origin, Type};

/// The names that a signature can use.
pub(super) struct Scope<'a> {
    pub(super) types: &'a [Declared],
    /// What `Self` means.
    pub(super) this: Option<&'a Ident>,
}

impl Scope<'_> {
    /// The type of a parameter or a result, where a class means an object by value.
    pub(super) fn value(&self, written: &syn::Type) -> Result<Type> {
        let ty = self.any(written)?;
        let class = match &ty {
            Type::CxxString => None,
            Type::Named(name, _) => {
                let declared = self.find(name)?;
                if declared.by_value.is_none() && declared.origin != Origin::Cpp {
                    return Ok(ty);
                }
                Some(declared)
            }
            Type::Held(Holder::CxxVector, item) => match &**item {
                Type::Named(name, _) => Some(self.find(name)?),
                _ => None,
            },
            _ => return Ok(ty),
        };
        match class {
            Some(class) if class.origin == Origin::Cpp && class.by_value.is_none() => {
                Err(missing_by_value(class))
            }
            _ => Ok(Type::Object(Box::new(ty))),
        }
    }

    /// The result, and whether it is in a `Result`.
    pub(super) fn result(&self, written: &ReturnType) -> (Result<Option<Type>>, bool) {
        let ReturnType::Type(_, written) = written else { return (Ok(None), false) };
        let ok = segment(written).filter(|it| it.ident == "Result").and_then(only_type);
        let ty = ok.unwrap_or(written);
        (if is_unit(ty) { Ok(None) } else { self.value(ty).map(Some) }, ok.is_some())
    }

    pub(super) fn find(&self, name: &Ident) -> Result<&Declared> {
        let wanted = if name == "Self" { self.this } else { Some(name) };
        self.types.iter().find(|declared| Some(&declared.name) == wanted).ok_or_else(|| {
            let message = match wanted {
                Some(name) => format!("unknown type `{name}`: declare it, with `type {name};`"),
                None => "name the type: `Self` needs a block with exactly one type".into(),
            };
            Error::new(name.span(), message)
        })
    }

    fn any(&self, written: &syn::Type) -> Result<Type> {
        let inner = |ty| self.any(ty).map(Box::new);
        let access = |mutable| if mutable { Access::Mutable } else { Access::Shared };
        Ok(match written {
            syn::Type::Reference(reference) => {
                let lifetime = reference.lifetime.clone().unwrap_or_else(|| elided(written.span()));
                let access = access(reference.mutability.is_some());
                match &*reference.elem {
                    syn::Type::Slice(slice) => Type::Slice(lifetime, access, inner(&slice.elem)?),
                    target if segment(target).is_some_and(|it| it.ident == "str") => {
                        if access != Access::Shared {
                            return Err(unsupported(written));
                        }
                        Type::Str(lifetime)
                    }
                    target => Type::Reference(lifetime, access, inner(target)?),
                }
            }
            syn::Type::Ptr(pointer) => {
                let mutable = matches!(pointer.mutability, PointerMutability::Mut(_));
                Type::Pointer(access(mutable), inner(&pointer.elem)?)
            }
            syn::Type::Array(array) => match &array.len {
                Expr::Lit(ExprLit { lit: Lit::Int(len), .. }) => {
                    Type::Array(inner(&array.elem)?, len.clone())
                }
                len => return Err(Error::new_spanned(len, "write the length as a number")),
            },
            syn::Type::FnPtr(function) if function.variadic.is_none() => {
                let abi = function.abi.as_ref().map(|abi| abi.name.as_ref().map(|it| it.value()));
                if abi.clone().flatten().is_some_and(|name| name != "C") {
                    return Err(unsupported(written));
                }
                let parameters = function.inputs.iter().map(|parameter| self.any(&parameter.ty));
                Type::Function {
                    unsafety: function.unsafety,
                    is_c: abi.is_some(),
                    parameters: parameters.collect::<Result<_>>()?,
                    result: match &function.output {
                        ReturnType::Type(_, result) if !is_unit(result) => Some(inner(result)?),
                        _ => None,
                    },
                }
            }
            _ => return self.path(written),
        })
    }

    fn path(&self, written: &syn::Type) -> Result<Type> {
        let segment = segment(written).ok_or_else(|| unsupported(written))?;
        let name = &segment.ident;
        if let Some(argument) = only_type(segment) {
            return match (Holder::named(name), self.any(argument)?) {
                (Some(holder), item) => Ok(Type::Held(holder, Box::new(item))),
                (None, Type::Reference(lifetime, Access::Mutable, target)) if name == "Pin" => {
                    Ok(Type::Reference(lifetime, Access::Pinned, target))
                }
                _ => Err(unsupported(written)),
            };
        }
        let lifetimes = match &segment.arguments {
            PathArguments::None => match (name.to_string().as_str(), self.find(name)) {
                (_, Ok(declared)) => vec![elided(name.span()); declared.lifetimes.len()],
                ("String", _) => return Ok(Type::String),
                ("CxxString", _) => return Ok(Type::CxxString),
                ("CppString", _) => return Err(unsupported(written)),
                (name, Err(unknown)) => {
                    return Number::named(name).map(Type::Number).ok_or(unknown);
                }
            },
            PathArguments::AngleBracketed(list) => {
                let lifetime = |argument: &GenericArgument| match argument {
                    GenericArgument::Lifetime(lifetime) => Ok(lifetime.clone()),
                    _ => Err(unsupported(written)),
                };
                list.args.iter().map(lifetime).collect::<Result<_>>()?
            }
            PathArguments::Parenthesized(_) => return Err(unsupported(written)),
        };
        let mut resolved = self.find(name)?.name.clone();
        resolved.set_span(name.span());
        Ok(Type::Named(resolved, lifetimes))
    }
}

/// At the type, so that it is said once however many functions need it.
pub(super) fn missing_by_value(class: &Declared) -> Error {
    let name = &class.name;
    Error::new(name.span(), format!("the bridge uses `{name}` by value: mark it `#[by_value]`"))
}

fn elided(span: Span) -> Lifetime {
    Lifetime::new("'_", span)
}

fn is_unit(ty: &syn::Type) -> bool {
    matches!(ty, syn::Type::Tuple(tuple) if tuple.elems.is_empty())
}

/// The only segment of a path.
fn segment(ty: &syn::Type) -> Option<&PathSegment> {
    let syn::Type::Path(syn::TypePath { qself: None, path, .. }) = ty else { return None };
    path.segments.first().filter(|_| path.segments.len() == 1 && path.leading_colon.is_none())
}

/// The `T` of `Name<T>`.
fn only_type(segment: &PathSegment) -> Option<&syn::Type> {
    let PathArguments::AngleBracketed(list) = &segment.arguments else { return None };
    match list.args.first() {
        Some(GenericArgument::Type(ty)) if list.args.len() == 1 => Some(ty),
        _ => None,
    }
}

fn unsupported(written: &syn::Type) -> Error {
    let is_ours = |name: &Ident| name == "Inline" || name == "CppString" || name == "CppVector";
    let message = if segment(written).is_some_and(|it| is_ours(&it.ident)) {
        "a bridge names the class itself: write `T`, `CxxString` or `CxxVector<T>`"
    } else {
        "a bridge cannot pass this type: use one that `cxx` can, with no path before its name, or \
         a `#[by_value]` class"
    };
    Error::new_spanned(written, message)
}
