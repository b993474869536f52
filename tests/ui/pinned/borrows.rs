use relocate_core::{emplace, init, prelude::*};
use test_support::{Element, SelfRef};

fn assigns_from_itself() {
    emplace!(let mut value = SelfRef::new(1));
    value.assign(SelfRef::clone_init(&value));
}

fn empties_before_the_take_runs() {
    emplace!(let mut value = init::some(SelfRef::new(1)));
    let taken = value.as_mut().take_pin().unwrap();
    value.set(None);
    Box::emplace(taken);
}

fn copies_what_is_gone() {
    let original = Box::emplace(SelfRef::new(1));
    let copy = SelfRef::clone_init(&original);
    drop(original);
    Box::emplace(copy);
}

fn main() {}
