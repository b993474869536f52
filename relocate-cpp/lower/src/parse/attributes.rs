//! The attributes that we add to those of `cxx`, and those of its own that we need to know.

use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Error, Expr, ExprLit, Ident, Lit, LitStr, Meta, Path, Result, Token};

use super::names;
use crate::{ByValue, Derive, Mobility};

pub(super) fn is_cfg(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg")
}

pub(super) fn is_lint(attribute: &Attribute) -> bool {
    is_any(attribute, &["allow", "warn", "deny", "forbid"])
}

pub(super) fn is_any(attribute: &Attribute, names: &[&str]) -> bool {
    names.iter().any(|name| attribute.path().is_ident(name))
}

pub(super) fn find<'a>(attributes: &'a [Attribute], name: &str) -> Result<Option<&'a Attribute>> {
    let mut found = attributes.iter().filter(|attribute| attribute.path().is_ident(name));
    match (found.next(), found.next()) {
        (_, Some(again)) => Err(Error::new_spanned(again, format!("write `#[{name}]` only once"))),
        (first, None) => Ok(first),
    }
}

/// Whether `#[name]` is there.
pub(super) fn flag(attributes: &[Attribute], name: &str) -> Result<bool> {
    match find(attributes, name)? {
        Some(attribute) if !matches!(attribute.meta, Meta::Path(_)) => {
            Err(Error::new_spanned(attribute, format!("write `#[{name}]`, with no arguments")))
        }
        found => Ok(found.is_some()),
    }
}

/// The value of `#[name = "text"]`, or of `#[name = word]`, which `cxx` also takes.
pub(super) fn text(attributes: &[Attribute], name: &str) -> Result<Option<LitStr>> {
    let Some(attribute) = find(attributes, name)? else { return Ok(None) };
    match attribute.meta.require_name_value().map(|meta| &meta.value) {
        Ok(Expr::Lit(ExprLit { lit: Lit::Str(text), .. })) => Ok(Some(text.clone())),
        Ok(Expr::Path(word)) if word.path.get_ident().is_some() => {
            Ok(word.path.get_ident().map(|word| LitStr::new(&word.to_string(), word.span())))
        }
        _ => Err(Error::new_spanned(attribute, format!("write `#[{name} = \"…\"]`"))),
    }
}

pub(super) fn identifier(attributes: &[Attribute], name: &str) -> Result<Option<Ident>> {
    let parse = |text: LitStr| {
        text.parse().map_err(|_| Error::new(text.span(), "write a Rust identifier here"))
    };
    text(attributes, name)?.map(parse).transpose()
}

/// The names of an item in Rust and in C++.
pub(super) fn both_names(attributes: &[Attribute], written: &Ident) -> Result<(Ident, LitStr)> {
    let rust = identifier(attributes, "rust_name")?.unwrap_or_else(|| written.clone());
    let unchanged = || LitStr::new(&written.unraw().to_string(), written.span());
    Ok((rust, text(attributes, "cxx_name")?.unwrap_or_else(unchanged)))
}

pub(super) fn namespace(attributes: &[Attribute], inherited: &[String]) -> Result<Vec<String>> {
    let Some(attribute) = find(attributes, "namespace")? else { return Ok(inherited.to_vec()) };
    names::namespace(&attribute.meta.require_name_value()?.value)
}

/// The type that `#[cpp = "…"]` names.
pub(super) fn cpp_type(attributes: &[Attribute]) -> Result<Option<String>> {
    text(attributes, "cpp")?.as_ref().map(names::cpp_type).transpose()
}

/// The paths in every `#[derive(…)]`.
pub(super) fn derived(attributes: &[Attribute]) -> Result<Vec<Path>> {
    let mut paths = Vec::new();
    for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("derive")) {
        paths.extend(attribute.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)?);
    }
    Ok(paths)
}

pub(super) fn by_value(attributes: &[Attribute]) -> Result<Option<ByValue>> {
    let derived = derived(attributes)?;
    let Some(attribute) = find(attributes, "by_value")? else {
        let message = "a C++ type derives traits only if it is `#[by_value]`: add that";
        return derived.first().map_or(Ok(None), |path| Err(Error::new_spanned(path, message)));
    };
    let arguments = match &attribute.meta {
        Meta::Path(_) => Some(String::new()),
        Meta::List(list) => Some(list.tokens.to_string().replace(' ', "")),
        Meta::NameValue(_) => None,
    };
    let mobility = match arguments.as_deref().map(|text| text.trim_end_matches(',')) {
        Some("") => Mobility::Deduced,
        Some("immovable") => Mobility::Immovable,
        Some("unsafe(trivial)") => Mobility::Trivial,
        _ => {
            let message =
                "write `#[by_value]`, `#[by_value(immovable)]` or `#[by_value(unsafe(trivial))]`";
            return Err(Error::new_spanned(attribute, message));
        }
    };
    let derives = derived.iter().map(|path| Ok((derive(path)?, path.span())));
    let options = ByValue { mobility, derives: derives.collect::<Result<_>>()? };
    check_derives(&options)?;
    Ok(Some(options))
}

fn derive(path: &Path) -> Result<Derive> {
    use Derive::*;
    let is = |name: &str| path.segments.last().is_some_and(|last| last.ident == name);
    let all = [CloneInit, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Debug];
    all.into_iter().find(|derive| is(&format!("{derive:?}"))).ok_or_else(|| {
        let message = if is("Clone") || is("Copy") {
            "a C++ object is copied in place: derive `CloneInit` instead"
        } else if is("Default") {
            "declare the default constructor instead: `#[constructor] fn new() -> Class;`"
        } else {
            "a class can derive `CloneInit`, `PartialEq`, `Eq`, `PartialOrd`, `Ord`, `Hash`, \
             `Display` and `Debug`"
        };
        Error::new_spanned(path, message)
    })
}

fn check_derives(options: &ByValue) -> Result<()> {
    for (index, &(derive, span)) in options.derives.iter().enumerate() {
        if options.derives[..index].iter().any(|&(earlier, _)| earlier == derive) {
            return Err(Error::new(span, format!("derive `{derive:?}` only once")));
        }
        let needs: &[Derive] = match derive {
            Derive::Eq | Derive::PartialOrd => &[Derive::PartialEq],
            Derive::Ord => &[Derive::Eq, Derive::PartialOrd],
            _ => &[],
        };
        if let Some(needed) = needs.iter().find(|&&needed| options.derive(needed).is_none()) {
            return Err(Error::new(
                span,
                format!("`{derive:?}` needs `{needed:?}`: derive it too"),
            ));
        }
    }
    Ok(())
}
