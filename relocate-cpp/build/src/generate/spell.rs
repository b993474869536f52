//! Writes types and namespaces in C++.

use relocate_cpp_lower::{Access, Bridge, Holder, Type};

/// As `cxx` would. An object by value is its class.
pub(super) fn cpp(ty: &Type, bridge: &Bridge) -> String {
    let of = |ty| cpp(ty, bridge);
    let constant = |access: &Access| if *access == Access::Shared { " const" } else { "" };
    match ty {
        Type::Number(number) => number.cpp.into(),
        Type::String => "::rust::String".into(),
        Type::CxxString => "::std::string".into(),
        Type::Named(name, _) => bridge.declared(name).cpp.to_string(),
        Type::Held(holder, item) => {
            let template = match holder {
                Holder::Box => "rust::Box",
                Holder::Vec => "rust::Vec",
                Holder::UniquePtr => "std::unique_ptr",
                Holder::SharedPtr => "std::shared_ptr",
                Holder::WeakPtr => "std::weak_ptr",
                Holder::CxxVector => "std::vector",
            };
            format!("::{template}<{}>", of(item))
        }
        Type::Str(_) => "::rust::Str".into(),
        Type::Slice(_, access, item) => format!("::rust::Slice<{}{}>", of(item), constant(access)),
        Type::Reference(_, access, target) => format!("{}{} &", of(target), constant(access)),
        Type::Pointer(access, target) => format!("{}{} *", of(target), constant(access)),
        Type::Array(item, len) => format!("::std::array<{}, {}>", of(item), len.base10_digits()),
        Type::Function { is_c, parameters, result, .. } => {
            let template = if *is_c { "std::add_pointer_t" } else { "rust::Fn" };
            let result = result.as_deref().map_or_else(|| "void".into(), of);
            format!("::{template}<{result}({})>", list(parameters.iter().map(of)))
        }
        Type::Object(class) => of(class),
    }
}

/// What goes before `::name`.
pub(super) fn path(namespace: &[String]) -> String {
    namespace.iter().map(|part| format!("::{part}")).collect()
}

pub(super) fn within(namespace: &[String], code: &str) -> String {
    let open: String = namespace.iter().map(|name| format!("namespace {name} {{ ")).collect();
    format!("{open}{code}{}", " }".repeat(namespace.len()))
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}
