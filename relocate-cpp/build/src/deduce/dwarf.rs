//! Reads [`Type`]s from the debug information of an object file.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gimli::{AttributeValue, DwAt, EndianSlice, Reader as _, RelocateReader, RunTimeEndian};
use object::{Object, ObjectSection, ObjectSymbol};

use super::types::{Access, Class, Origin, Part, Role, Special, Type, TypeId};

type Reader<'a> = RelocateReader<EndianSlice<'a, RunTimeEndian>, &'a Section<'a>>;
type Entry<'a> = gimli::DebuggingInformationEntry<Reader<'a>>;

/// In an object file, the offsets between sections are still relocations.
#[derive(Debug, Default)]
pub(super) struct Section<'a> {
    bytes: Cow<'a, [u8]>,
    relocations: object::read::RelocationMap,
}

impl gimli::Relocate for &Section<'_> {
    fn relocate_address(&self, offset: usize, value: u64) -> gimli::Result<u64> {
        Ok(self.relocations.relocate(offset as u64, value))
    }

    fn relocate_offset(&self, offset: usize, value: usize) -> gimli::Result<usize> {
        gimli::ReaderOffset::from_u64(self.relocations.relocate(offset as u64, value as u64))
    }
}

pub(super) fn sections<'a>(file: &object::File<'a>) -> Option<gimli::DwarfSections<Section<'a>>> {
    let load = |id: gimli::SectionId| {
        let Some(section) = file.section_by_name(id.name()) else { return Ok(Section::default()) };
        let mut relocations = object::read::RelocationMap::default();
        for (offset, relocation) in section.relocations() {
            // Those that `object` cannot apply are lengths of code, which we never read.
            _ = relocations.add(file, offset, relocation);
        }
        section.uncompressed_data().map(|bytes| Section { bytes, relocations })
    };
    gimli::DwarfSections::load(load).ok()
}

/// The types of one translation unit. Whatever cannot be read is [`Type::Undescribed`].
pub(super) struct Types<'a> {
    dwarf: gimli::Dwarf<Reader<'a>>,
    unit: gimli::Unit<Reader<'a>>,
    parents: HashMap<TypeId, TypeId>,
    read: RefCell<HashMap<TypeId, Rc<Type>>>,
    /// How the symbols start of constructor templates that are called, but defined elsewhere.
    foreign_constructors: Vec<String>,
}

impl<'a> Types<'a> {
    pub(super) fn new(
        file: &object::File<'_>,
        sections: &'a gimli::DwarfSections<Section<'a>>,
    ) -> Option<Self> {
        let endian =
            if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big };
        let dwarf =
            sections.borrow(|it| RelocateReader::new(EndianSlice::new(&it.bytes, endian), it));
        let unit = dwarf.unit(dwarf.units().next().ok()??).ok()?;

        let (mut parents, mut open) = (HashMap::new(), Vec::new());
        let mut entries = unit.entries_raw(None).ok()?;
        while !entries.is_empty() {
            let id = entries.next_offset();
            let Some(abbreviation) = entries.read_abbreviation().ok()? else {
                open.pop();
                continue;
            };
            if is_class(abbreviation.tag()) || abbreviation.tag() == gimli::DW_TAG_namespace {
                parents.extend(open.last().map(|&parent| (id, parent)));
            }
            open.extend(abbreviation.has_children().then_some(id));
            entries.skip_attributes(abbreviation.attributes()).ok()?;
        }

        let undefined = file.symbols().filter(ObjectSymbol::is_undefined);
        let foreign_constructors = undefined.filter_map(|symbol| {
            let name = symbol.name().ok()?;
            Some(name[..name.rfind("C1I").max(name.rfind("C2I"))?].to_owned())
        });
        let foreign_constructors = foreign_constructors.collect();
        Some(Self { dwarf, unit, parents, read: RefCell::default(), foreign_constructors })
    }

    /// The class of that name in the global namespace.
    pub(super) fn global(&self, name: &str) -> Option<Rc<Type>> {
        let root = self.unit.entries_raw(None).ok()?.next_offset();
        let classes = self.parents.iter().filter(|&(_, &parent)| parent == root);
        let mut entries = classes.filter_map(|(&id, _)| self.unit.entry(id).ok());
        entries.find(|entry| self.name(entry) == name).map(|entry| self.get(entry.offset()))
    }

    pub(super) fn get(&self, id: TypeId) -> Rc<Type> {
        let mut read = self.read.borrow_mut();
        let describe = || Rc::new(self.describe(id).unwrap_or(Type::Undescribed));
        read.entry(id).or_insert_with(describe).clone()
    }

    /// The size of a pointer.
    pub(super) fn word(&self) -> u64 {
        self.unit.encoding().address_size.into()
    }

    fn describe(&self, id: TypeId) -> Option<Type> {
        let entry = self.unit.entry(id).ok()?;
        Some(match entry.tag() {
            gimli::DW_TAG_base_type
            | gimli::DW_TAG_enumeration_type
            | gimli::DW_TAG_ptr_to_member_type
            | gimli::DW_TAG_unspecified_type => {
                Type::Scalar { size: number(&entry, gimli::DW_AT_byte_size) }
            }
            gimli::DW_TAG_pointer_type
            | gimli::DW_TAG_reference_type
            | gimli::DW_TAG_rvalue_reference_type => {
                Type::Pointer(self.type_of(&entry).map(|target| target.entry.offset()))
            }
            gimli::DW_TAG_array_type => {
                let extent = |range: &Entry<'_>| {
                    let from_bound = || number(range, gimli::DW_AT_upper_bound)?.checked_add(1);
                    number(range, gimli::DW_AT_count).or_else(from_bound)
                };
                let ranges = self.children(&entry)?;
                let len =
                    ranges.iter().try_fold(1u64, |len, range| len.checked_mul(extent(range)?));
                Type::Array { element: self.type_of(&entry)?.entry.offset(), len }
            }
            tag if is_class(tag) && !has(&entry, gimli::DW_AT_declaration) => {
                Type::Class(self.class(&entry)?)
            }
            _ => return None,
        })
    }

    fn class(&self, entry: &Entry<'a>) -> Option<Class> {
        // g++ describes a class that is defined outside of its scope in two entries.
        let declared = self.referent(entry, gimli::DW_AT_specification);
        let declared = declared.as_ref().unwrap_or(entry);
        let outer = |id: &TypeId| self.parents.get(id).copied();
        let scope = std::iter::successors(outer(&declared.offset()), outer);
        let scope = scope.map(|id| self.unit.entry(id).ok()).collect::<Option<Vec<_>>>()?;
        let scope = scope.iter().rev().filter(|outer| outer.tag() != gimli::DW_TAG_compile_unit);
        let mut class = Class {
            name: self.name(declared),
            scope: scope.clone().map(|outer| self.name(outer)).collect(),
            file: self.file(entry).or_else(|| self.file(declared)).unwrap_or_default(),
            size: number(entry, gimli::DW_AT_byte_size)?,
            is_templated: scope
                .clone()
                .chain([declared])
                .any(|it| self.full_name(it).contains('<')),
            is_union: entry.tag() == gimli::DW_TAG_union_type,
            is_passed_as_bytes: number(entry, gimli::DW_AT_calling_convention)
                == Some(gimli::DW_CC_pass_by_value.0.into()),
            parts: Vec::new(),
            specials: Vec::new(),
            arguments: Vec::new(),
        };
        for child in self.children(entry)? {
            match child.tag() {
                gimli::DW_TAG_member if has(&child, gimli::DW_AT_declaration) => {}
                gimli::DW_TAG_member | gimli::DW_TAG_inheritance => {
                    class.parts.push(self.part(&child)?);
                }
                gimli::DW_TAG_subprogram => {
                    let role = self.role(&child, &class.name, [entry, declared])?;
                    class.specials.extend(role.map(|role| special(role, &child, entry)));
                }
                gimli::DW_TAG_template_type_parameter => class.arguments.extend(self.part(&child)),
                _ => {}
            }
        }
        // Debug information leaves out a template that is instantiated in another file. Its symbol
        // is all that shows, and we do not demangle: any mention of the name counts.
        let mangled = format!("{}{}", class.name.len(), class.name);
        if !class.name.is_empty()
            && self.foreign_constructors.iter().any(|it| it.contains(&mangled))
        {
            let (role, origin, access) = (Role::RivalConstructor, Origin::Written, Access::Public);
            class.specials.push(Special { role, origin, access });
        }
        Some(class)
    }

    fn part(&self, entry: &Entry<'a>) -> Option<Part> {
        let mut ty = self.type_of(entry)?;
        let id = ty.entry.offset();
        // The qualifiers of an array are on its elements.
        let mut is_qualified = ty.is_const || ty.is_volatile;
        while ty.entry.tag() == gimli::DW_TAG_array_type {
            ty = self.type_of(&ty.entry)?;
            is_qualified |= ty.is_const || ty.is_volatile;
        }
        let is_elsewhere = has(entry, gimli::DW_AT_virtuality) || has(entry, gimli::DW_AT_bit_size);
        // The members of a union may leave their offset out.
        let offset = match entry.attr_value(gimli::DW_AT_data_member_location) {
            _ if is_elsewhere => None,
            Some(offset) => offset.udata_value(),
            None => Some(0),
        };
        let is_base = entry.tag() == gimli::DW_TAG_inheritance;
        Some(Part { name: self.name(entry), ty: id, is_base, offset, is_qualified })
    }

    /// Which special member `function` is, if any. The outer `None` is a failure to read it.
    fn role(
        &self,
        function: &Entry<'a>,
        class: &str,
        own: [&Entry<'a>; 2],
    ) -> Option<Option<Role>> {
        let full_name = self.full_name(function);
        if full_name.starts_with('~') {
            return Some(Some(Role::Destructor));
        }
        let is_assignment = full_name == "operator=";
        if !is_assignment && without_arguments(&full_name) != class {
            return Some(None);
        }

        let (mut first, mut is_template) = (None, full_name.contains('<'));
        let mut open = self.children(function)?;
        open.reverse();
        while let Some(child) = open.pop() {
            match child.tag() {
                gimli::DW_TAG_formal_parameter if has(&child, gimli::DW_AT_artificial) => {}
                gimli::DW_TAG_formal_parameter => _ = first.get_or_insert(self.type_of(&child)?),
                gimli::DW_TAG_GNU_formal_parameter_pack => {
                    open.extend(self.children(&child)?.into_iter().rev());
                }
                _ => is_template = true,
            }
        }
        let Some(first) = first else { return Some(None) };
        let passing = first.entry.tag();
        let is_reference =
            matches!(passing, gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type);
        let source = if is_reference { self.type_of(&first.entry)? } else { first };
        if own.iter().all(|own| own.offset() != source.entry.offset()) {
            return Some((!is_assignment).then_some(Role::OtherConstructor));
        }
        Some(Some(match (passing, source.is_const, source.is_volatile || is_template) {
            _ if is_assignment => Role::Assignment,
            (gimli::DW_TAG_rvalue_reference_type, false, false) => Role::MoveConstructor,
            (gimli::DW_TAG_reference_type, true, false) => Role::CopyConstructor,
            _ => Role::RivalConstructor,
        }))
    }

    /// What `entry` has as its type, behind any aliases and qualifiers.
    fn type_of(&self, entry: &Entry<'a>) -> Option<Qualified<'a>> {
        let entry = self.referent(entry, gimli::DW_AT_type)?;
        let tag = entry.tag();
        let (is_const, is_volatile) =
            (tag == gimli::DW_TAG_const_type, tag == gimli::DW_TAG_volatile_type);
        if is_const
            || is_volatile
            || matches!(tag, gimli::DW_TAG_typedef | gimli::DW_TAG_restrict_type)
        {
            let inner = self.type_of(&entry)?;
            let (is_const, is_volatile) =
                (is_const | inner.is_const, is_volatile | inner.is_volatile);
            return Some(Qualified { is_const, is_volatile, ..inner });
        }
        Some(Qualified { entry, is_const, is_volatile })
    }

    fn referent(&self, entry: &Entry<'a>, attribute: DwAt) -> Option<Entry<'a>> {
        let AttributeValue::UnitRef(id) = entry.attr_value(attribute)? else { return None };
        self.unit.entry(id).ok()
    }

    fn children(&self, entry: &Entry<'a>) -> Option<Vec<Entry<'a>>> {
        let mut tree = self.unit.entries_tree(Some(entry.offset())).ok()?;
        let (mut children, mut all) = (tree.root().ok()?.children(), Vec::new());
        while let Some(child) = children.next().ok()? {
            all.push(child.entry().clone());
        }
        Some(all)
    }

    fn name(&self, entry: &Entry<'a>) -> String {
        without_arguments(&self.full_name(entry)).to_owned()
    }

    fn full_name(&self, entry: &Entry<'a>) -> String {
        entry.attr_value(gimli::DW_AT_name).and_then(|name| self.text(name)).unwrap_or_default()
    }

    fn file(&self, entry: &Entry<'a>) -> Option<String> {
        let header = self.unit.line_program.as_ref()?.header();
        let file = header.file(number(entry, gimli::DW_AT_decl_file)?)?;
        let directory = self.text(file.directory(header)?)?;
        let path = std::path::Path::new(&directory).join(self.text(file.path_name())?);
        Some(path.to_string_lossy().into_owned())
    }

    fn text(&self, value: AttributeValue<Reader<'a>>) -> Option<String> {
        let text = self.dwarf.attr_string(&self.unit, value).ok()?;
        Some(text.to_string_lossy().ok()?.into_owned())
    }
}

struct Qualified<'a> {
    entry: Entry<'a>,
    is_const: bool,
    is_volatile: bool,
}

fn special(role: Role, function: &Entry<'_>, class: &Entry<'_>) -> Special {
    let origin = if has(function, gimli::DW_AT_deleted) {
        Origin::Deleted
    } else if has(function, gimli::DW_AT_artificial) {
        Origin::Implicit
    } else if number(function, gimli::DW_AT_defaulted)
        == Some(gimli::DW_DEFAULTED_in_class.0.into())
    {
        Origin::DefaultedInClass
    } else {
        Origin::Written
    };
    let access = match function.attr_value(gimli::DW_AT_accessibility) {
        Some(AttributeValue::Accessibility(gimli::DW_ACCESS_public)) => Access::Public,
        Some(AttributeValue::Accessibility(gimli::DW_ACCESS_protected)) => Access::Protected,
        None if class.tag() != gimli::DW_TAG_class_type => Access::Public,
        _ => Access::Private,
    };
    Special { role, origin, access }
}

fn is_class(tag: gimli::DwTag) -> bool {
    matches!(
        tag,
        gimli::DW_TAG_class_type | gimli::DW_TAG_structure_type | gimli::DW_TAG_union_type
    )
}

fn has(entry: &Entry<'_>, attribute: DwAt) -> bool {
    entry.attr(attribute).is_some()
}

fn number(entry: &Entry<'_>, attribute: DwAt) -> Option<u64> {
    entry.attr(attribute)?.raw_value().udata_value()
}

fn without_arguments(name: &str) -> &str {
    name.split_once('<').map_or(name, |(name, _)| name)
}
