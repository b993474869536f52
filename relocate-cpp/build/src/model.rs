//! The user's input once it is checked. Only text that passed through here reaches generated code.

use std::env;

use syn::parse::Parser;

use crate::signature::Constructor;
use crate::{Bindings, Error};

/// A type in both languages.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Name {
    pub(crate) cpp: String,
    pub(crate) rust: String,
}

/// The twin of `relocate::Allow`.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Allow {
    Nothing,
    Moves,
    Copies,
}

pub(crate) struct Bound {
    pub(crate) name: Name,
    pub(crate) constructors: Vec<Constructor>,
    pub(crate) allow: Allow,
    pub(crate) vector: bool,
}

pub(crate) struct Model {
    /// Tells this library's symbols from those of any other in the program.
    pub(crate) origin: String,
    pub(crate) headers: Vec<String>,
    pub(crate) classes: Vec<Bound>,
    /// Every type that the user named, bound or not.
    pub(crate) names: Vec<Name>,
}

impl Model {
    pub(crate) fn new(bindings: &Bindings, library: &str) -> Result<Self, Error> {
        if library.is_empty() || !library.chars().all(|c| is_word(c) || c == '-') {
            return Err(Error::new(format!(
                "{library:?} is not a library name; use letters, digits, `_` and `-`"
            )));
        }
        let unquotable = |header: &&String| {
            header.is_empty() || header.contains(|c: char| c.is_control() || "\"\\<>".contains(c))
        };
        if let Some(header) = bindings.headers.iter().find(unquotable) {
            return Err(Error::new(format!(
                "{header:?} is not a header; write a path with `/`, and no quotes or brackets"
            )));
        }

        let mut names = Vec::<Name>::new();
        for name in bindings.classes.iter().map(|class| &class.name).chain(&bindings.declared) {
            let name = name.checked()?;
            if names.iter().any(|other| other.cpp == name.cpp || other.rust == name.rust) {
                return Err(Error::new(format!("`{}` (`{}`) is named twice", name.cpp, name.rust)));
            }
            names.push(name);
        }

        let mut classes = Vec::new();
        for (class, name) in bindings.classes.iter().zip(&names) {
            let parse = |signature: &String| Constructor::parse(signature, name, &names);
            classes.push(Bound {
                name: name.clone(),
                constructors: class.constructors.iter().map(parse).collect::<Result<_, _>>()?,
                allow: class.allow,
                vector: class.vector,
            });
        }

        let package = |key| env::var(key).unwrap_or_default();
        let origin = [package("CARGO_PKG_NAME"), package("CARGO_PKG_VERSION"), library.into()];
        Ok(Self { origin: origin.join(" "), headers: bindings.headers.clone(), classes, names })
    }
}

impl Name {
    fn checked(&self) -> Result<Self, Error> {
        let cpp = self.cpp.strip_prefix("::").unwrap_or(&self.cpp);
        let is_identifier = |word: &str| {
            word.starts_with(|c: char| !c.is_ascii_digit()) && word.chars().all(is_word)
        };
        if !cpp.split("::").all(is_identifier) {
            return Err(Error::new(format!(
                "{cpp:?} is not a C++ name such as `demo::Widget`; for an instance of a template, \
                 put an alias such as `using Scores = std::list<int>;` in a header, and name that"
            )));
        }
        let rust = syn::Path::parse_mod_style.parse_str(&self.rust).map_err(|_| {
            Error::new(format!("{:?} is not a Rust path such as `ffi::Widget`", self.rust))
        })?;
        Ok(Self { cpp: cpp.into(), rust: spell(&rust) })
    }
}

/// A path without its generic arguments.
pub(crate) fn spell(path: &syn::Path) -> String {
    let root = path.leading_colon.as_ref().map(|_| String::new());
    let segments = path.segments.iter().map(|segment| segment.ident.to_string());
    root.into_iter().chain(segments).collect::<Vec<_>>().join("::")
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
