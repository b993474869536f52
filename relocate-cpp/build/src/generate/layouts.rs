//! The Rust that says what the probe found.

use crate::class::Class;
use crate::probe::{Answers, Facts, Move};
use crate::stamp::{self, Stamp};

/// One block, which the bridge's expansion includes.
pub(crate) fn layouts(classes: &[Class], answers: &Answers, stamp: &Stamp) -> String {
    let mut text = String::from("{\n");
    let mut call = |name, arguments| text += &format!("__relocate_cpp::{name}!({arguments});\n");
    call("__anchor", format!("unsafe {:?}", stamp.anchor));
    for class in classes {
        let (Class { rust: (name, lifetimes), symbol, .. }, facts) =
            (class, &answers[&class.subject()]);
        if class.imported {
            call("__imported", format!("{name}, {}", stamp::identity(facts)));
            continue;
        }
        let is_string = name == "CxxString";
        let own = describe(facts, class, &class.cpp, is_string);
        call("__class", format!("unsafe {name} {lifetimes}, \"{symbol}\", {own}"));

        let vector = class.vector_subject().map(|vector| &answers[&vector]);
        if let Some(vector) = vector.filter(|vector| vector.moves_by != Move::Never) {
            let symbols = format!("\"{symbol}_items\", \"{symbol}_vector\"");
            let vector = describe(vector, class, &format!("std::vector<{}>", class.cpp), false);
            call("__vector", format!("unsafe {name} {lifetimes}, {symbols}, {vector}"));
        }
    }
    text + "}\n"
}

fn describe(facts: &Facts, class: &Class, cpp: &str, is_string: bool) -> String {
    let Facts { size, align, moves_by, repairs, reason, needs_drop, .. } = facts;
    let kind = if *moves_by == Move::Never { "immovable".into() } else { format!("{moves_by:?}") };
    let report = format!("`{}` is {kind}: {reason}", cpp.trim_start_matches("::"));
    let abilities = [
        (*moves_by != Move::Never).then_some("CppMove"),
        (*moves_by == Move::Trivial).then_some("CppTrivial"),
        class.copies.map(|_| "CppCopy"),
    ];
    let abilities = Vec::from_iter(abilities.into_iter().flatten()).join(" ");
    format!(
        "size {size}, align {align}, {moves_by:?} {repairs:?}, report {report:?}, \
         drop {needs_drop}, string {is_string}, identity {}, [{abilities}]",
        stamp::identity(facts)
    )
}
