//! The rule of zero: a class whose move and destruction are the compiler's own moves as its bases
//! and members do. Whatever is in doubt takes the move constructor, which is always right.

use std::cell::RefCell;
use std::collections::HashMap;

use super::dwarf::Types;
use super::standard::{self, Library};
use super::types::{Access, Class, Origin, Part, Role, Special, Type, TypeId};
use super::verdict::{Bytes, Reason, Verdict};

/// Each repair is a line of generated code, so a long array of strings keeps its move constructor.
const MAX_REPAIRS: usize = 256;

/// What the constructor of an enclosing class does to a part.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub(super) enum Use {
    Moved,
    /// Because it is `const`, or because the enclosing class has no move constructor.
    Copied,
}

pub(super) struct Rules<'a> {
    pub(super) types: &'a Types<'a>,
    pub(super) library: Option<Library>,
    compiler: Compiler,
    /// What the C++ compiler or the bridge has already said of some classes: whether a byte copy
    /// moves them, or nothing does.
    pub(super) is_trivial: HashMap<TypeId, bool>,
    judged: RefCell<HashMap<(TypeId, Use, bool), Verdict>>,
}

pub(super) struct Compiler {
    pub(super) is_clang: bool,
    /// Whether a member function may have a `requires` clause, which debug information leaves out.
    pub(super) has_constraints: bool,
}

impl<'a> Rules<'a> {
    pub(super) fn new(types: &'a Types<'a>, library: Option<Library>, compiler: Compiler) -> Self {
        Self { types, library, compiler, is_trivial: HashMap::new(), judged: RefCell::default() }
    }

    /// What it takes to move a complete object or a member.
    pub(super) fn judge(&self, id: TypeId, used: Use) -> Verdict {
        self.judge_as(id, used, false)
    }

    fn judge_as(&self, id: TypeId, used: Use, is_base: bool) -> Verdict {
        if let Some(verdict) = self.judged.borrow().get(&(id, used, is_base)) {
            return verdict.clone();
        }
        let verdict = match &*self.types.get(id) {
            _ if self.is_trivial.get(&id) == Some(&true) => Ok(Bytes::default()),
            _ if self.is_trivial.contains_key(&id) => Err(Reason::new("", "is immovable")),
            Type::Scalar { .. } | Type::Pointer(_) => Ok(Bytes::default()),
            &Type::Array { element, len } => self.array(element, len, used),
            Type::Class(class) => standard::judge(self, class, used)
                .unwrap_or_else(|| self.class(class, used, is_base)),
            Type::Undescribed => Err(Reason::new("", "is not described by the debug information")),
        };
        let verdict = verdict.and_then(|bytes| match bytes.repairs.len() {
            ..=MAX_REPAIRS => Ok(bytes),
            _ => Err(too_many_repairs()),
        });
        self.judged.borrow_mut().insert((id, used, is_base), verdict.clone());
        verdict
    }

    /// A base or member, with its repairs placed in the class that holds it.
    pub(super) fn part(&self, part: &Part, used: Use) -> Verdict {
        // A virtual base is built by the most derived class, which may copy it.
        let used = if part.is_qualified || part.offset.is_none() { Use::Copied } else { used };
        let through = |reason: Reason| reason.through(&part.name);
        let Bytes { repairs, reason } =
            self.judge_as(part.ty, used, part.is_base).map_err(through)?;
        let mut bytes = Bytes { repairs, reason: reason.map(through) };
        let Some(offset) = part.offset else { return bytes.unrepaired("in a virtual base") };
        bytes.repairs.iter_mut().for_each(|repair| *repair = repair.within(offset));
        Ok(bytes)
    }

    /// The greatest kind among the parts.
    pub(super) fn all(&self, parts: &[Part], used: Use) -> Verdict {
        let mut all = Bytes::default();
        for part in parts {
            let Bytes { repairs, reason } = self.part(part, used)?;
            if all.repairs.is_empty() && !repairs.is_empty() {
                all.reason = reason;
            }
            all.repairs.extend(repairs);
        }
        Ok(all)
    }

    fn array(&self, element: TypeId, len: Option<u64>, used: Use) -> Verdict {
        let one = self.judge(element, used)?;
        let Some((len, stride)) = len.zip(self.size(element)).filter(|_| !one.repairs.is_empty())
        else {
            return one.unrepaired("in an array of unknown length");
        };
        if len > MAX_REPAIRS as u64 {
            return Err(too_many_repairs());
        }
        let each = |index| one.repairs.iter().map(move |repair| repair.within(index * stride));
        Ok(Bytes { repairs: (0..len).flat_map(each).collect(), reason: one.reason })
    }

    fn size(&self, id: TypeId) -> Option<u64> {
        match &*self.types.get(id) {
            Type::Class(class) => Some(class.size),
            &Type::Array { element, len } => len?.checked_mul(self.size(element)?),
            _ => None,
        }
    }

    fn class(&self, class: &Class, used: Use, is_base: bool) -> Verdict {
        let because = |fact: &str| Reason::new(class.title(), fact);
        let declared =
            || class.specials.iter().filter(|special| special.origin != Origin::Implicit);
        let declares = |role| declared().any(|special| special.role == role);
        // Declaring any special member suppresses the implicit move constructor.
        let has_move = declares(Role::MoveConstructor)
            || declared().all(|it| it.role == Role::OtherConstructor);
        let used = if has_move { used } else { Use::Copied };
        let runs = |role| match role {
            Role::Destructor | Role::MoveConstructor | Role::RivalConstructor => true,
            Role::CopyConstructor => used == Use::Copied,
            Role::OtherConstructor | Role::Assignment => false,
        };

        let mut written = None;
        for special in declared().filter(|special| runs(special.role)) {
            let name = match special.role {
                Role::Destructor => "destructor",
                Role::MoveConstructor => "move constructor",
                Role::CopyConstructor => "copy constructor, which runs in place of a move",
                _ => {
                    return Err(because(
                        "has a template or unusual constructor that can take a move",
                    ));
                }
            };
            let is_reachable = special.access == Access::Public
                || (special.access == Access::Protected && is_base);
            // The enclosing class then falls back on copying, which its other parts may notice.
            if special.origin == Origin::Deleted || !is_reachable {
                return Err(because(&format!("has a deleted or private {name}")));
            }
            written = written.or((special.origin == Origin::Written).then_some(name));
        }

        // If a constraint rules the defaulted constructor out, any written one may take its place.
        let is_defaulted =
            |it: &Special| it.origin == Origin::DefaultedInClass && it.role.is_constructor();
        let is_written = |it: &Special| it.origin == Origin::Written && it.role.is_constructor();
        let is_library = self.library.as_ref().is_some_and(|library| library.defines(class));
        if self.compiler.has_constraints
            && class.is_templated
            && !is_library
            && declared().any(is_defaulted)
            && declared().any(is_written)
        {
            return Err(because("is a template whose `= default` constructor may be constrained"));
        }

        // Its special members are trivial, or `[[clang::trivial_abi]]` says that they may be skipped.
        if self.compiler.is_clang && class.is_passed_as_bytes && !self.holds_rival(class) {
            return Ok(Bytes::because(because("is passed to functions as its bytes"), Vec::new()));
        }
        match written {
            Some(name) if self.compiler.is_clang => Err(because(&format!(
                "declares a {name}; Clang does not say whether that is `= default`"
            ))),
            Some(name) => Err(because(&format!("has a user-written {name}"))),
            None if class.is_union => self.all(&class.parts, used)?.unrepaired("in a union"),
            None => self.all(&class.parts, used),
        }
    }

    /// Whether a part has an unusual constructor. The implicit copy constructor of `class` may then
    /// take only a `T &`, and leave a move to any other.
    fn holds_rival(&self, class: &Class) -> bool {
        let mut open = Vec::from_iter(class.parts.iter().map(|part| part.ty));
        while let Some(id) = open.pop() {
            match &*self.types.get(id) {
                &Type::Array { element, .. } => open.push(element),
                Type::Class(part)
                    if part.specials.iter().any(|it| it.role == Role::RivalConstructor) =>
                {
                    return true;
                }
                Type::Class(part) => open.extend(part.parts.iter().map(|part| part.ty)),
                _ => {}
            }
        }
        false
    }
}

fn too_many_repairs() -> Reason {
    Reason::new("", format!("needs more than {MAX_REPAIRS} repairs"))
}
