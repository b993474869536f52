//! What to say of a function that does not match its C++.

use relocate_cpp_lower::{Access, Callee, Function, Parameter, Role, Type};

/// The messages for an argument that C++ would take in a way that it must not, or only if mutable.
pub(super) fn assertions(index: usize, parameter: &Parameter, function: &Function) -> String {
    let name = &parameter.name;
    let misfit = if parameter.kept {
        Some(format!(
            "C++ may keep `{name}`, but would get a temporary copy of it; give it a lifetime of \
             its own, or name a view type with `#[cpp]` on the parameter"
        ))
    } else if parameter.is_number() {
        Some(format!(
            "C++ would narrow `{name}`; check the order of the parameters, and declare the type \
             that C++ takes"
        ))
    } else {
        matches!(parameter.ty, Type::Str(_)).then(|| {
            format!("C++ would take `{name}` as something other than text; declare what it takes")
        })
    };
    let is_shared = matches!(parameter.ty, Type::Reference(_, Access::Shared, _));
    let constant = (is_shared && function.role == Role::Cpp).then(|| match &function.owner {
        Some(owner) if name == "self" => {
            format!("this member is not `const`; write `self: Pin<&mut {owner}>`")
        }
        _ => format!(
            "C++ may change `{name}`; declare it as `Pin<&mut _>`, or `&mut _` if it is not a class"
        ),
    });
    let assert = |test, message| {
        format!("  static_assert(!Chosen::template {test}<{index}>(), \"relocate: {message}\");\n")
    };
    let misfit = misfit.map(|message| assert("misfits", message));
    misfit.into_iter().chain(constant.map(|message| assert("needs_mutable", message))).collect()
}

/// The message for a call that does not compile.
pub(super) fn mismatch(function: &Function) -> String {
    let derived = |needs| {
        format!("the class has no {needs}: remove `{}`, or implement it in Rust", function.name)
    };
    let has_text =
        function.parameters.iter().any(|it| matches!(it.ty, Type::Str(_)) && it.cpp.is_none());
    let advice = if has_text {
        "; if a template cannot take a view, write `#[cpp = \"std::string\"]` on the `&str`"
    } else {
        ""
    };
    let types = "the number and types of the parameters";
    match &function.callee {
        Callee::Operator(symbol) if function.role != Role::Cpp => {
            derived(format!("`operator{symbol}`"))
        }
        Callee::Hash => derived("`std::hash`".into()),
        Callee::Print => derived("`operator<<` for a `std::ostream`".into()),
        Callee::Constructor => format!("no public constructor matches: check {types}{advice}"),
        Callee::Field(name) => {
            format!("no public data member `{name}` matches: check its name and type")
        }
        Callee::Operator(symbol) => format!("no `operator{symbol}` matches: check {types}{advice}"),
        Callee::Free(name) | Callee::Static(name) | Callee::Method(name) => {
            format!("no C++ function `{name}` matches: check its name, and {types}{advice}")
        }
    }
}
