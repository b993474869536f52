use relocate_core::{InPlace, init};

#[derive(InPlace)]
struct Row {
    id: u32,
    name: String,
}

struct Underived {
    id: u32,
}

fn missing() {
    let _ = init!(Row { id: 1 });
}

fn twice() {
    let _ = init!(Row { id: 1, id: 2, name: String::new() });
}

fn value_for_constructor() {
    let _ = init!(Row { id: 1, name <- String::new() });
}

fn constructor_for_value() {
    let _ = init!(Row { id: 1, name: init::value(String::new()) });
}

fn underived() {
    let _ = init!(Underived { id: 1 });
}

fn main() {}
