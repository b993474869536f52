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
        let own = describe(facts, class, is_string);
        call("__class", format!("unsafe {name} {lifetimes}, \"{symbol}\", {own}"));

        let vector = class.vector_subject().map(|vector| &answers[&vector]);
        if let Some(vector) = vector.filter(|vector| vector.moves_by != Move::Never) {
            let symbols = format!("\"{symbol}_items\", \"{symbol}_vector\"");
            let vector = describe(vector, class, false);
            call("__vector", format!("unsafe {name} {lifetimes}, {symbols}, {vector}"));
        }
    }
    text + "}\n"
}

fn describe(facts: &Facts, class: &Class, is_string: bool) -> String {
    let Facts { size, align, moves_by, needs_drop, .. } = facts;
    let abilities = [
        (*moves_by != Move::Never).then_some("CppMove"),
        (*moves_by == Move::Trivial).then_some("CppTrivial"),
        class.copies.map(|_| "CppCopy"),
    ];
    let abilities = Vec::from_iter(abilities.into_iter().flatten()).join(" ");
    format!(
        "size {size}, align {align}, {moves_by:?}, drop {needs_drop}, string {is_string}, \
         identity {}, [{abilities}]",
        stamp::identity(facts)
    )
}
