//! The rule of zero: a class whose move and destruction are the compiler's own moves as its bases
//! and members do. Whatever is in doubt takes the move constructor, which is always right.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::dwarf::Types;
use super::standard::{self, Library};
use super::types::{Access, Class, Origin, Part, Role, Type, TypeId};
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
    is_clang: bool,
    /// The classes that the C++ compiler or the user has already called trivially relocatable.
    pub(super) trivial: HashSet<TypeId>,
    judged: RefCell<HashMap<(TypeId, Use, bool), Verdict>>,
}

impl<'a> Rules<'a> {
    pub(super) fn new(types: &'a Types<'a>, library: Option<Library>, is_clang: bool) -> Self {
        Self { types, library, is_clang, trivial: HashSet::new(), judged: RefCell::default() }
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
            _ if self.trivial.contains(&id) => Ok(Bytes::default()),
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
        let has_move = declares(Role::MoveConstructor) || declared().next().is_none();
        let used = if has_move { used } else { Use::Copied };
        let runs = |role| match role {
            Role::Destructor | Role::MoveConstructor | Role::RivalConstructor => true,
            Role::CopyConstructor => used == Use::Copied,
            Role::Assignment => false,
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

        // Its special members are trivial, or `[[clang::trivial_abi]]` says that they may be skipped.
        if self.is_clang && class.is_passed_as_bytes {
            return Ok(Bytes::because(because("is passed to functions as its bytes"), Vec::new()));
        }
        match written {
            Some(name) if self.is_clang => Err(because(&format!(
                "declares a {name}; Clang does not say whether that is `= default`"
            ))),
            Some(name) => Err(because(&format!("has a user-written {name}"))),
            None if class.is_union => self.all(&class.parts, used)?.unrepaired("in a union"),
            None => self.all(&class.parts, used),
        }
    }
}

fn too_many_repairs() -> Reason {
    Reason::new("", format!("needs more than {MAX_REPAIRS} repairs"))
}
