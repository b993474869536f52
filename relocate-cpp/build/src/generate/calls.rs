//! The shim behind each lowered C++ function, in the terms of `call.h`.
//!
//! A shim spells no parameter type: `cxx` takes its address as a function pointer, which deduces
//! them all.

use relocate_cpp_lower::{Access, Bridge, Callee, Derive, Function, Parameter, Role, Type};

use super::Output;
use super::spell::{self, list};
use crate::diagnose::{Declaration, Stage};

/// The shim's signature. It follows the table in `relocate-cpp-lower`.
pub(super) fn head(function: &Function) -> String {
    let slot = function.built().map(|_| "slot".to_owned());
    let names = function.parameters.iter().enumerate().flat_map(|(index, parameter)| {
        let len = matches!(parameter.ty, Type::Str(_)).then(|| format!("n{index}"));
        [format!("a{index}")].into_iter().chain(len)
    });
    let names = Vec::from_iter(slot.into_iter().chain(names));
    let types: String =
        names.iter().map(|name| format!(", class {}", name.to_uppercase())).collect();
    let parameters = list(names.iter().map(|name| format!("{} {name}", name.to_uppercase())));
    format!("template <class R{types}> static R {}({parameters})", function.shim)
}

pub(super) fn define(output: &mut Output, function: &Function, bridge: &Bridge) {
    let span = function.name.span();
    let marker = Declaration { span, stage: Stage::Use, message: mismatch(function) };
    output.text += &output.declarations.mark(marker);

    // In the declared namespace, so that operators and the names in `#[cpp]` are found from there.
    let name = format!("{}_call", function.shim);
    let call = format!("namespace {{ {} }}", call(&name, function, bridge));
    output.text += &spell::within(&function.namespace, &call);

    let path: String = function.namespace.iter().map(|part| format!("::{part}")).collect();
    let call = format!("{path}::{name}<R>");
    let (mut steps, mut types, mut values) = (String::new(), vec![call.clone()], Vec::new());
    values.extend(function.built().map(|_| "slot".to_owned()));
    let mut checks = String::new();
    for (index, parameter) in function.parameters.iter().enumerate() {
        let (mut ty, mut value) = source(index, parameter, bridge, &mut steps);
        if parameter.cpp.is_some() {
            ty = format!("As<typename {call}::P{index}, {ty}, {}>", parameter.kept);
            value = format!("{{{value}}}");
        }
        types.push(ty);
        values.push(value);
        checks += &assertions(index, parameter, function);
    }
    let (types, values) = (list(types), list(values));
    let finish = match &function.result {
        Some(Type::Object(_)) => format!("Chosen::build({values})"),
        Some(Type::Number(number)) => {
            format!("return Chosen::template run<{}>({values})", number.cpp)
        }
        _ => format!("return Chosen::template run<R>({values})"),
    };
    let shim = format!(
        "{} {{\n  using Chosen = Plan<{types}>;\n{checks}{steps}  {finish};\n}}",
        head(function)
    );
    output.text += &format!("\nnamespace relocate_cpp {{ namespace shims {{\n{shim}\n}} }}\n");
}

/// The type and the value of an argument's source. `steps` gets any statement that it needs.
fn source(
    index: usize,
    parameter: &Parameter,
    bridge: &Bridge,
    steps: &mut String,
) -> (String, String) {
    let (ty, name, kept) = (format!("A{index}"), format!("a{index}"), parameter.kept);
    let address = format!("{{::std::addressof({name})}}");
    let mut converted = |cast, form| {
        let cpp = spell::cpp(&parameter.ty, bridge);
        *steps += &format!("  auto c{index} = {cast}<{cpp}>({name});\n");
        (format!("Value<{cpp}, {form}>"), format!("{{&c{index}}}"))
    };
    match &parameter.ty {
        Type::Str(_) => (format!("Text<{kept}>"), format!("{{{name}, n{index}}}")),
        Type::Slice(..) => (format!("Items<{ty}, {kept}>"), format!("{{{name}}}")),
        Type::Object(_) => (format!("Value<::std::remove_pointer_t<{ty}>>"), format!("{{{name}}}")),
        Type::Number(number) if number.is_cast() => converted("static_cast", "Unnarrowed"),
        Type::Function { is_c: true, .. } => converted("reinterpret_cast", "Unchanged"),
        _ if kept => (format!("Value<{ty}, Unconverted>"), address),
        _ if is_number(parameter) => (format!("Value<{ty}, Unnarrowed>"), address),
        _ => (format!("Value<{ty}>"), address),
    }
}

fn is_number(parameter: &Parameter) -> bool {
    match &parameter.ty {
        Type::Reference(.., target) => matches!(**target, Type::Number(_)),
        ty => matches!(ty, Type::Number(_)),
    }
}

/// The messages for an argument that C++ would take in a way that it must not, or only if mutable.
fn assertions(index: usize, parameter: &Parameter, function: &Function) -> String {
    let name = &parameter.name;
    let misfit = if parameter.kept {
        Some(format!(
            "C++ may keep `{name}`, but would get a temporary copy of it; give it a lifetime of \
             its own, or name a view type with `#[cpp]` on the parameter"
        ))
    } else if is_number(parameter) {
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

/// The `Call` of `call.h`. It is a template so that nothing in it is checked until it is used.
fn call(name: &str, function: &Function, bridge: &Bridge) -> String {
    let indices = || 0..function.parameters.len();
    let types: String = indices().map(|index| format!(", class A{index}")).collect();
    let parameters = || indices().map(|index| format!("A{index} &&a{index}"));
    let forwarded =
        Vec::from_iter(indices().map(|index| format!("static_cast<A{index} &&>(a{index})")));
    let is_constructor = matches!(function.callee, Callee::Constructor);
    let is_infix =
        matches!(function.callee, Callee::Operator(symbol) if !["()", "[]"].contains(&symbol));

    let mut text = format!(
        "template <class Delay> struct {name} {{\n  \
         static constexpr bool is_constructor = {is_constructor}, is_infix = {is_infix};\n"
    );
    for (index, parameter) in function.parameters.iter().enumerate() {
        text.extend(parameter.cpp.as_ref().map(|cpp| format!("  using P{index} = {cpp};\n")));
    }

    if matches!(function.callee, Callee::Print) {
        text += "  template <class T> static ::std::string print(const T &object) {\n    \
                 ::std::ostringstream stream;\n    stream << object;\n    return stream.str();\n  }\n";
    }

    // An aggregate takes its fields in braces, which do not narrow.
    let class = function.built().filter(|_| is_constructor).map(|it| spell::cpp(it, bridge));
    let mut styles =
        vec![(format!("class R = {}", class.as_deref().unwrap_or("void")), ('(', ')'))];
    if is_constructor {
        let only_if = |not| format!("::std::enable_if_t<{not}::std::is_aggregate_v<R>, int> = 0");
        let (class, _) = styles.remove(0);
        styles.push((format!("{class}, {}", only_if("!")), ('(', ')')));
        styles.push((format!("{class}, {}", only_if("")), ('{', '}')));
    }
    for (defaults, brackets) in styles {
        let template = format!(
            "template <{}>",
            list(indices().map(|it| format!("class A{it}")).chain([defaults.clone()]))
        );
        let call = expression(function, bridge, &forwarded, brackets);
        let all = list(parameters());
        text += &format!("  {template} static auto test({all}) -> decltype(({call}));\n");
        for (index, parameter) in function.parameters.iter().enumerate() {
            if is_number(parameter) && !is_infix && brackets.0 == '(' {
                let mut arguments = forwarded.clone();
                arguments[index] = format!("{{A{index}::get()}}");
                let call = expression(function, bridge, &arguments, brackets);
                text += &format!(
                    "  {template} static auto braced(::relocate_cpp::Index<{index}>, {all}) \
                     -> decltype(void({call}));\n"
                );
            }
        }

        let all: String = parameters().map(|parameter| format!(", {parameter}")).collect();
        let condition = defaults
            .split_once(", ::std::enable_if_t")
            .map(|(_, rest)| format!(", ::std::enable_if_t{rest}"));
        let condition = condition.unwrap_or_default();
        text += &match (&function.result, function.built()) {
            (_, Some(class)) => format!(
                "  template <class, class R{types}{condition}> static void run(::relocate_cpp::Slot<R> slot{all}) {{\n    \
                 RELOCATE_BUILD({}, {call})\n  }}\n",
                may_copy(class, bridge)
            ),
            (Some(_), None) => format!(
                "  template <class R{types}> static R run(::std::nullptr_t{all}) {{\n    \
                 return ::relocate_cpp::give<R{}>(({call}){});\n  }}\n",
                types.replace("class ", ""),
                indices().map(|index| format!(", a{index}")).collect::<String>(),
            ),
            (None, None) => format!(
                "  template <class R{types}> static void run(::std::nullptr_t{all}) {{ void({call}); }}\n"
            ),
        };
    }
    text + "};"
}

/// What C++ evaluates. A constructor's class is `R`, and its arguments go in `brackets`.
fn expression(
    function: &Function,
    bridge: &Bridge,
    arguments: &[String],
    brackets: (char, char),
) -> String {
    let (first, rest) =
        arguments.split_first().map_or(("", &[][..]), |(first, rest)| (first, rest));
    let (all, rest) = (arguments.join(", "), rest.join(", "));
    let owner = || function.owner.as_ref().map(|owner| bridge.declared(owner).cpp.to_string());
    match &function.callee {
        Callee::Constructor => format!("R{}{all}{}", brackets.0, brackets.1),
        Callee::Free(name) => {
            let path: String = function.namespace.iter().map(|part| format!("::{part}")).collect();
            format!("{path}::{name}({all})")
        }
        Callee::Static(name) => format!("{}::{name}({all})", owner().unwrap_or_default()),
        Callee::Method(name) if name.ends_with('>') && !name.starts_with("operator ") => {
            format!("{first}.template {name}({rest})")
        }
        Callee::Method(name) => format!("{first}.{name}({rest})"),
        // A reference to a bit-field would be to a temporary, and `&` refuses one.
        Callee::Field(name) => match &function.result {
            Some(Type::Reference(.., target)) if matches!(**target, Type::Number(_)) => {
                format!("*&{first}.{name}")
            }
            Some(Type::Number(_)) => format!("::std::as_const({first}).{name}"),
            _ => format!("{first}.{name}"),
        },
        Callee::Operator("()") => format!("{first}({rest})"),
        Callee::Operator("[]") => format!("{first}[{rest}]"),
        Callee::Operator(symbol) if rest.is_empty() => format!("{symbol}{first}"),
        // C++ lets a comparison return anything that tests as a `bool`.
        Callee::Operator(symbol) if function.role != Role::Cpp => {
            format!("static_cast<bool>({first} {symbol} {rest})")
        }
        Callee::Operator(symbol) => format!("{first} {symbol} {rest}"),
        Callee::Hash => format!("::std::hash<::std::decay_t<A0>>()({first})"),
        Callee::Print => format!("print({first})"),
    }
}

/// Whether a result may be copied from a reference. Another bridge's class has its own say.
fn may_copy(class: &Type, bridge: &Bridge) -> bool {
    match class {
        Type::Named(name, _) => {
            let declared = bridge.declared(name);
            declared.origin != relocate_cpp_lower::Origin::Cpp
                || declared
                    .by_value
                    .as_ref()
                    .is_some_and(|it| it.derive(Derive::CloneInit).is_some())
        }
        Type::Held(_, item) => may_copy(item, bridge),
        _ => true,
    }
}

/// The message for a call that does not compile.
fn mismatch(function: &Function) -> String {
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
