//! The classes whose objects Rust holds.

use proc_macro2::Span;
use relocate_cpp_lower::{Bridge, Declared, Derive, Mobility, Origin};

use crate::cfg;
use crate::probe::Subject;

pub(crate) struct Class {
    /// Its name in Rust, and its lifetimes in brackets.
    pub(crate) rust: (String, String),
    pub(crate) cpp: String,
    /// Starts the names of its symbols.
    pub(crate) symbol: String,
    pub(crate) mobility: Mobility,
    /// Where it derives `CloneInit`, if it does.
    pub(crate) copies: Option<Span>,
    pub(crate) vector: bool,
    /// Whether another bridge binds it, so that this one only checks its layout.
    pub(crate) imported: bool,
    pub(crate) span: Span,
}

impl Class {
    pub(crate) fn all_of(bridge: &Bridge) -> Vec<Self> {
        let enabled = bridge.types.iter().enumerate().filter(|(_, ty)| cfg::enabled(&ty.cfg));
        let symbol = |index| format!("relocate_{}_class{index}", bridge.key);
        enabled.filter_map(|(index, declared)| Self::new(declared, symbol(index))).collect()
    }

    fn new(declared: &Declared, symbol: String) -> Option<Self> {
        let span = declared.name.span();
        let (mobility, copies) = match (&declared.by_value, declared.origin) {
            (Some(options), _) => (options.mobility, options.derive(Derive::CloneInit)),
            (None, Origin::Shared { clone }) if declared.vector => {
                (Mobility::Deduced, clone.then_some(span))
            }
            _ => return None,
        };
        let imported = matches!(declared.origin, Origin::Alias { .. });
        let lifetimes = Vec::from_iter(declared.lifetimes.iter().map(ToString::to_string));
        Some(Self {
            rust: (declared.name.to_string(), format!("[{}]", lifetimes.join(", "))),
            cpp: declared.cpp.to_string(),
            symbol,
            mobility,
            copies,
            vector: declared.vector && !imported,
            imported,
            span,
        })
    }

    pub(crate) fn subject(&self) -> Subject {
        let mobility = format!("::relocate_cpp::Mobility::{:?}", self.mobility);
        Subject { cpp: self.cpp.clone(), mobility }
    }

    pub(crate) fn vector_subject(&self) -> Option<Subject> {
        let Subject { cpp, mobility } = self.subject();
        self.vector.then(|| Subject {
            mobility: format!("::relocate_cpp::vector_mobility<{cpp}, {mobility}>"),
            cpp: format!("::std::vector<{cpp}>"),
        })
    }
}
