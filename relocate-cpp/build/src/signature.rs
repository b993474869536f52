//! Translates a constructor's Rust signature. Both spellings of each type are rebuilt from the
//! syntax tree, so anything that is not understood is refused.

use syn::{
    FnArg, GenericArgument, Pat, PathArguments, PointerMutability, ReturnType, Safety, Type,
};

use crate::Error;
use crate::model::{Name, spell};

const PRIMITIVE: &str = "::core::primitive";
const FFI: &str = "::core::ffi";
const CXX: &str = "__relocate_cpp::raw::cxx";

/// The Rust name, its module, and the C++ name, in which `{}` stands for a type argument.
const BUILT_IN: [(&str, &str, &str); 27] = [
    ("bool", PRIMITIVE, "bool"),
    ("u8", PRIMITIVE, "std::uint8_t"),
    ("u16", PRIMITIVE, "std::uint16_t"),
    ("u32", PRIMITIVE, "std::uint32_t"),
    ("u64", PRIMITIVE, "std::uint64_t"),
    ("usize", PRIMITIVE, "std::size_t"),
    ("i8", PRIMITIVE, "std::int8_t"),
    ("i16", PRIMITIVE, "std::int16_t"),
    ("i32", PRIMITIVE, "std::int32_t"),
    ("i64", PRIMITIVE, "std::int64_t"),
    ("isize", PRIMITIVE, "rust::isize"),
    ("f32", PRIMITIVE, "float"),
    ("f64", PRIMITIVE, "double"),
    ("c_char", FFI, "char"),
    ("c_int", FFI, "int"),
    ("c_uint", FFI, "unsigned"),
    ("c_long", FFI, "long"),
    ("c_ulong", FFI, "unsigned long"),
    ("c_longlong", FFI, "long long"),
    ("c_void", FFI, "void"),
    ("String", "::std::string", "rust::String"),
    ("Vec", "::std::vec", "rust::Vec<{}>"),
    ("CxxString", CXX, "std::string"),
    ("CxxVector", CXX, "std::vector<{}>"),
    ("UniquePtr", CXX, "std::unique_ptr<{}>"),
    ("SharedPtr", CXX, "std::shared_ptr<{}>"),
    ("WeakPtr", CXX, "std::weak_ptr<{}>"),
];

#[derive(Hash)]
pub(crate) struct Constructor {
    pub(crate) name: String,
    pub(crate) is_unsafe: bool,
    pub(crate) parameters: Vec<Parameter>,
}

#[derive(Hash)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    pub(crate) ty: Name,
    /// The Rust function that turns the argument into what C++ reads.
    pub(crate) pass: &'static str,
}

impl Constructor {
    pub(crate) fn parse(signature: &str, class: &Name, names: &[Name]) -> Result<Self, Error> {
        Self::translate(signature, class, names).map_err(|why| {
            Error::new(format!("in the constructor {signature:?} of `{}`: {why}", class.cpp))
        })
    }

    fn translate(signature: &str, class: &Name, names: &[Name]) -> Result<Self, String> {
        const FORM: &str = "write `fn name(parameter: Type, …)`, with at most `unsafe` before it";
        let signature: syn::Signature = syn::parse_str(signature).map_err(|_| FORM)?;
        let syn::Signature {
            constness: None,
            asyncness: None,
            abi: None,
            variadic: None,
            generics: syn::Generics { lt_token: None, where_clause: None, .. },
            ..
        } = signature
        else {
            return Err(FORM.into());
        };
        if !matches!(signature.output, ReturnType::Default) {
            return Err("leave out the return type, which is always an `Init`".into());
        }

        let scope =
            Scope { class, names, is_unsafe: matches!(signature.safety, Safety::Unsafe(_)) };
        let parameter = |input: &FnArg| match input {
            FnArg::Typed(syn::PatType { pat, ty, attrs, .. }) if attrs.is_empty() => {
                let Pat::Ident(syn::PatIdent { ident, by_ref: None, subpat: None, .. }) = &**pat
                else {
                    return Err(FORM.into());
                };
                let (ty, pass) = scope.parameter(ty).map_err(|why| format!("`{ident}` {why}"))?;
                Ok(Parameter { name: ident.to_string(), ty, pass })
            }
            _ => Err(String::from(FORM)),
        };
        Ok(Self {
            name: signature.ident.to_string(),
            is_unsafe: scope.is_unsafe,
            parameters: signature.inputs.iter().map(parameter).collect::<Result<_, _>>()?,
        })
    }
}

struct Scope<'a> {
    class: &'a Name,
    names: &'a [Name],
    is_unsafe: bool,
}

const UNSUPPORTED: &str =
    "has a type that cannot be passed; `Class::constructor` lists those that can";
const AS_IS: &str = "::core::convert::identity";

impl Scope<'_> {
    /// References may appear only here, at the top of a parameter's type.
    fn parameter(&self, ty: &Type) -> Result<(Name, &'static str), String> {
        let pinned = match ty {
            Type::Path(path) => last(path).ok().filter(|(name, _)| name == "Pin"),
            _ => None,
        };
        let reference = match (ty, &pinned) {
            (Type::Reference(reference), _) => reference,
            (_, Some((_, Some(Type::Reference(reference))))) => reference,
            _ => return Ok((self.value(ty)?, AS_IS)),
        };
        let lifetime = match &reference.lifetime {
            Some(lifetime) if lifetime.ident == "static" => "'static ",
            Some(lifetime) if lifetime.ident != "_" => return Err("names a lifetime".into()),
            _ => "",
        };
        let unique = reference.mutability.is_some();
        let (mutable, constant) = if unique { ("mut ", "") } else { ("", " const") };

        let (cpp, rust, pass) = match &*reference.elem {
            Type::Path(path) if path.path.is_ident("str") && !unique && pinned.is_none() => {
                let pass = "__relocate_cpp::raw::Span::text";
                ("relocate::Text".into(), format!("{PRIMITIVE}::str"), pass)
            }
            Type::Slice(slice) if pinned.is_none() => {
                let Name { cpp, rust } = self.value(&slice.elem)?;
                let pass = if unique {
                    "__relocate_cpp::raw::Span::unique"
                } else {
                    "__relocate_cpp::raw::Span::shared"
                };
                (format!("relocate::Items<{cpp}{constant}>"), format!("[{rust}]"), pass)
            }
            referent => {
                let Name { cpp, rust } = self.value(referent)?;
                (format!("{cpp}{constant} &"), rust, AS_IS)
            }
        };
        let rust = format!("&{lifetime}{mutable}{rust}");
        let rust = if pinned.is_some() { format!("::core::pin::Pin<{rust}>") } else { rust };
        Ok((Name { cpp, rust }, pass))
    }

    fn value(&self, ty: &Type) -> Result<Name, String> {
        match ty {
            Type::Path(path) => self.named(path),
            Type::Ptr(_) if !self.is_unsafe => {
                Err("is a raw pointer, so declare the constructor `unsafe fn`".into())
            }
            Type::Ptr(pointer) => {
                let Name { cpp, rust } = self.value(&pointer.elem)?;
                Ok(match pointer.mutability {
                    PointerMutability::Const(_) => {
                        Name { cpp: format!("{cpp} const *"), rust: format!("*const {rust}") }
                    }
                    PointerMutability::Mut(_) => {
                        Name { cpp: format!("{cpp} *"), rust: format!("*mut {rust}") }
                    }
                })
            }
            Type::FnPtr(function) => self.function(function),
            _ => Err(UNSUPPORTED.into()),
        }
    }

    fn named(&self, path: &syn::TypePath) -> Result<Name, String> {
        let (last, argument) = last(path)?;
        let spelled = spell(&path.path);
        let own = self.names.iter().find(|name| name.rust == spelled);
        if let (Some(name), None) = (own.or((spelled == "Self").then_some(self.class)), argument) {
            return Ok(name.clone());
        }
        let Some((_, module, cpp)) = BUILT_IN.iter().find(|(rust, ..)| *rust == last) else {
            let ends_alike = |name: &&Name| name.rust.rsplit("::").next() == Some(&last);
            let advice = match self.names.iter().find(ends_alike) {
                Some(name) if argument.is_none() => format!("write `{}`", name.rust),
                _ => "`bind` or `declare` that path".into(),
            };
            return Err(format!("has the unknown type `{spelled}`; {advice}"));
        };
        match (argument, cpp.contains("{}")) {
            (None, false) => Ok(Name { cpp: (*cpp).into(), rust: format!("{module}::{last}") }),
            (Some(argument), true) => {
                let argument = self.value(argument)?;
                let rust = format!("{module}::{last}<{}>", argument.rust);
                Ok(Name { cpp: cpp.replace("{}", &argument.cpp), rust })
            }
            _ => Err(UNSUPPORTED.into()),
        }
    }

    /// The languages agree on how to pass only numbers and pointers.
    fn function(&self, function: &syn::TypeFnPtr) -> Result<Name, String> {
        const FORM: &str = "must be an `extern \"C\" fn` of numbers and raw pointers";
        let is_c = |abi: &syn::Abi| abi.name.as_ref().is_none_or(|name| name.value() == "C");
        if !function.abi.as_ref().is_some_and(is_c) || function.variadic.is_some() {
            return Err(FORM.into());
        }
        if function.unsafety.is_some() && !self.is_unsafe {
            return Err("is an unsafe function, so declare the constructor `unsafe fn`".into());
        }
        let scalar = |ty: &Type| {
            let name = self.value(ty)?;
            let is_scalar = [PRIMITIVE, FFI, "*"].iter().any(|start| name.rust.starts_with(start));
            if is_scalar { Ok((name.cpp, name.rust)) } else { Err(String::from(FORM)) }
        };
        let (cpp, rust): (Vec<_>, Vec<_>) =
            function.inputs.iter().map(|input| scalar(&input.ty)).collect::<Result<_, _>>()?;
        let (cpp_output, rust_output) = match &function.output {
            ReturnType::Default => ("void".into(), "()".into()),
            ReturnType::Type(_, output) => scalar(output)?,
        };
        let unsafety = if function.unsafety.is_some() { "unsafe " } else { "" };
        Ok(Name {
            cpp: format!("std::add_pointer_t<{cpp_output}({})>", cpp.join(", ")),
            rust: format!("{unsafety}extern \"C\" fn({}) -> {rust_output}", rust.join(", ")),
        })
    }
}

/// The last name in a path, and its one type argument if it has one.
fn last(path: &syn::TypePath) -> Result<(String, Option<&Type>), &'static str> {
    let segment = path.path.segments.last().filter(|_| path.qself.is_none()).ok_or(UNSUPPORTED)?;
    let argument = match &segment.arguments {
        PathArguments::None => None,
        PathArguments::AngleBracketed(list) => match Vec::from_iter(&list.args)[..] {
            [GenericArgument::Type(argument)] => Some(argument),
            _ => return Err(UNSUPPORTED),
        },
        PathArguments::Parenthesized(_) => return Err(UNSUPPORTED),
    };
    Ok((segment.ident.to_string(), argument))
}
