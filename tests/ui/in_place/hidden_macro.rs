use relocate_core::{__init_fields, InPlace, Init};

#[derive(InPlace)]
struct Row {
    name: String,
}

fn no_literal() -> impl Init<Row> {
    __init_fields!([loop], [] [])
}

fn foreign_method() -> impl Init<Row> {
    __init_fields!([Row], [() name skip ();] [])
}

fn main() {}
