//! C++ types, as far as debug information describes them and moving them is concerned.

/// Where a type is described.
pub(super) type TypeId = gimli::UnitOffset;

/// Aliases and qualifiers are looked through.
pub(super) enum Type {
    /// A number, an enumeration, or a pointer to a member.
    Scalar {
        size: Option<u64>,
    },
    /// A raw pointer or a reference. `void` has no id.
    Pointer(Option<TypeId>),
    Array {
        element: TypeId,
        len: Option<u64>,
    },
    Class(Class),
    /// Only declared, or of a sort that we have no rule for.
    Undescribed,
}

pub(super) struct Class {
    /// Without template arguments. It is empty for a class that has none.
    pub(super) name: String,
    /// The namespaces and classes around it, outermost first.
    pub(super) scope: Vec<String>,
    /// The header that defines it.
    pub(super) file: String,
    pub(super) size: u64,
    pub(super) is_union: bool,
    /// Whether it is an instance of a template, or is inside one.
    pub(super) is_templated: bool,
    /// Whether the calling convention passes it as its bytes.
    pub(super) is_passed_as_bytes: bool,
    pub(super) parts: Vec<Part>,
    pub(super) specials: Vec<Special>,
    /// Each type argument, as if it were a member with the name of its parameter. Those of a pack
    /// are left out.
    pub(super) arguments: Vec<Part>,
}

/// A base or a data member.
#[derive(Clone)]
pub(super) struct Part {
    /// Empty for a base, and for a member that has none.
    pub(super) name: String,
    pub(super) ty: TypeId,
    pub(super) is_base: bool,
    /// A virtual base and a bit-field have none.
    pub(super) offset: Option<u64>,
    /// Whether it is `const` or `volatile`, so that it cannot be moved from.
    pub(super) is_qualified: bool,
}

pub(super) struct Special {
    pub(super) role: Role,
    pub(super) origin: Origin,
    pub(super) access: Access,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Destructor,
    /// Its first parameter is `T &&`.
    MoveConstructor,
    /// Its first parameter is `const T &`.
    CopyConstructor,
    /// Its first parameter is another reference to `T`, or it is a template that was given one.
    RivalConstructor,
    /// Any other with a parameter, which a conversion could lead to.
    OtherConstructor,
    /// Copy or move assignment, which only matters by suppressing the implicit move constructor.
    Assignment,
}

impl Role {
    pub(super) fn is_constructor(self) -> bool {
        !matches!(self, Self::Destructor | Self::Assignment)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Implicit,
    DefaultedInClass,
    Deleted,
    /// By the user. Clang also describes a defaulted one so.
    Written,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Public,
    Protected,
    Private,
}

impl Class {
    /// As a user would write it, less template arguments.
    pub(super) fn title(&self) -> String {
        let shown = self.scope.iter().filter(|name| !name.is_empty() && !name.starts_with("__"));
        let name = if self.name.is_empty() { "(unnamed)" } else { &self.name };
        shown.map(String::as_str).chain([name]).collect::<Vec<_>>().join("::")
    }

    pub(super) fn argument(&self, parameter: &str) -> Option<&Part> {
        self.arguments.iter().find(|argument| argument.name == parameter)
    }

    pub(super) fn part(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name == name)
    }
}
