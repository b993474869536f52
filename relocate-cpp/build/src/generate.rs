//! The generated sources. They hold no logic: a line for each class and constructor, which
//! instantiates a template in `relocate.h` or a macro in `relocate-cpp`.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::model::{Bound, Model, Name};
use crate::probe::{Facts, Layout};
use crate::signature::{Constructor, Parameter};

/// Any bridge may pass these, so every library records how it sees them.
const STANDARD: [&str; 2] = ["std::string", "std::vector<std::uint8_t>"];

/// A constant that C++ defines and Rust reads.
#[derive(Clone, Copy, Hash)]
enum Export<'a> {
    Class,
    Vector,
    VectorItems,
    Constructor(&'a Constructor),
}

impl Bound {
    fn vector_name(&self) -> String {
        format!("std::vector<{}>", self.name.cpp)
    }

    /// The arguments of the templates that describe the class.
    fn arguments(&self) -> String {
        format!("{}, relocate::Allow::{:?}", self.name.cpp, self.allow)
    }

    fn vector_arguments(&self) -> String {
        format!("{}, relocate::allow_vector<{}>", self.vector_name(), self.arguments())
    }

    fn exports(&self) -> impl Iterator<Item = Export<'_>> {
        let vector = self.vector.then_some([Export::Vector, Export::VectorItems]);
        let constructors = self.constructors.iter().map(Export::Constructor);
        [Export::Class].into_iter().chain(vector.into_iter().flatten()).chain(constructors)
    }

    /// `#line` makes the compiler's diagnostics say what was being bound.
    fn definition(&self, export: Export, linkage: &str, symbol: &str) -> String {
        let class = &self.name.cpp;
        let (what, ty, value) = match export {
            Export::Class => ("class".into(), "Shims", format!("shims<{}>()", self.arguments())),
            Export::Vector => {
                ("vector of".into(), "Shims", format!("shims<{}>()", self.vector_arguments()))
            }
            Export::VectorItems => {
                ("vector of".into(), "VectorShims", format!("vector_shims<{}>()", self.arguments()))
            }
            Export::Constructor(Constructor { name, parameters, .. }) => {
                let types = parameters.iter().map(|parameter| format!(", {}", parameter.ty.cpp));
                let value = format!("construct<{class}{}>", types.collect::<String>());
                (format!("constructor {name} of"), "Construct", value)
            }
        };
        format!(
            "#line 1 \"{what} {class}\"\n\
             {linkage} const relocate::{ty} {symbol} = relocate::{value};\n"
        )
    }

    /// Names the class for the linker's errors, and changes with its layout, so that Rust cannot
    /// link to a stale copy of the library.
    fn symbol(&self, export: Export, model: &Model, facts: &Facts) -> String {
        let layouts = (facts[&self.name.cpp], self.vector.then(|| facts[&self.vector_name()]));
        let mut hasher = DefaultHasher::new();
        (&model.origin, &self.name, layouts, export).hash(&mut hasher);
        let class = self.name.cpp.replace("::", "_");
        format!("relocate_{class}_{:016x}", hasher.finish())
    }
}

/// The name and template arguments of each type whose facts we need.
pub(crate) fn subjects(classes: &[Bound]) -> Vec<(String, String)> {
    let standard = |name: &str| (name.to_owned(), format!("{name}, relocate::Allow::Copies"));
    let mut subjects = Vec::from(STANDARD.map(standard));
    for class in classes {
        subjects.push((class.name.cpp.clone(), class.arguments()));
        subjects.extend(class.vector.then(|| (class.vector_name(), class.vector_arguments())));
    }
    subjects
}

pub(crate) fn includes(headers: &[String]) -> String {
    let headers = ["relocate.h"].into_iter().chain(headers.iter().map(String::as_str));
    headers.map(|header| format!("#include \"{header}\"\n")).collect()
}

/// Records the facts, and instantiates every shim without exporting it, to see that it compiles.
pub(crate) fn probe(headers: &[String], classes: &[Bound]) -> String {
    let mut source = includes(headers);
    for (id, (_, arguments)) in subjects(classes).iter().enumerate() {
        source += &format!(
            "extern \"C\" const relocate::Record relocate_record_{id} = \
             relocate::record<{arguments}>({id});\n"
        );
    }
    let exports =
        classes.iter().flat_map(|class| class.exports().map(move |export| (class, export)));
    for (id, (class, export)) in exports.enumerate() {
        source += &class.definition(export, "[[maybe_unused]] static", &format!("relocate_{id}"));
    }
    source
}

pub(crate) fn shims(model: &Model, facts: &Facts) -> String {
    let mut source = includes(&model.headers);
    for class in &model.classes {
        for export in class.exports() {
            source +=
                &class.definition(export, "extern \"C\"", &class.symbol(export, model, facts));
        }
    }
    source
}

/// One block, which `include_bindings!` includes.
pub(crate) fn rust(model: &Model, facts: &Facts) -> String {
    let mut source = String::from("{\n");
    let mut call = |name, arguments| source += &format!("__relocate_cpp::{name}!({arguments});\n");
    for Name { cpp, rust } in &model.names {
        call("__same_type", format!("{rust}, {cpp:?}"));
    }
    for class in &model.classes {
        let symbol = |export| class.symbol(export, model, facts);
        let Name { cpp, rust } = &class.name;
        call(
            "__class",
            format!("unsafe {rust}, {:?}, {}", symbol(Export::Class), layout(cpp, facts)),
        );
        if class.vector {
            let (items, vector) = (symbol(Export::VectorItems), symbol(Export::Vector));
            let layout = layout(&class.vector_name(), facts);
            call("__vector", format!("unsafe {rust}, {items:?}, {vector:?}, {layout}"));
        }
        for constructor in &class.constructors {
            let symbol = symbol(Export::Constructor(constructor));
            call(
                "__constructor",
                format!("unsafe {rust}, {symbol:?}, {}", function(constructor, cpp)),
            );
        }
    }
    source + "}\n"
}

fn layout(class: &str, facts: &Facts) -> String {
    let Layout { size, align, moves_by, copyable, needs_drop, .. } = facts[class];
    let string = class == "std::string";
    let abilities = [
        (moves_by != "Never").then_some("CppMove"),
        (moves_by == "Trivial").then_some("CppTrivial"),
        copyable.then_some("CppCopy"),
    ];
    let abilities = abilities.into_iter().flatten().collect::<Vec<_>>().join(", ");
    format!(
        "size {size}, align {align}, {moves_by}, drop {needs_drop}, string {string}, [{abilities}]"
    )
}

fn function(Constructor { name, is_unsafe, parameters }: &Constructor, class: &str) -> String {
    let mut doc = format!("A constructor of the C++ class `{class}`. An exception is its error.");
    if *is_unsafe {
        doc += "\n\n# Safety\n\nThe arguments must be what the C++ constructor requires, from when \
                it runs for as long as the object uses them.";
    }
    let parameter = |Parameter { name, ty, pass }: &_| format!("{name}: {} => {pass}", ty.rust);
    let parameters = parameters.iter().map(parameter).collect::<Vec<_>>().join(", ");
    format!("{doc:?}, [{}] {name}({parameters})", if *is_unsafe { "unsafe" } else { "" })
}
