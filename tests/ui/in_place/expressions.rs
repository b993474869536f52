use relocate_core::{InPlace, init};

#[derive(InPlace)]
struct Row {
    id: u32,
}

fn no_unsafe_context(pointer: *const u32) {
    let _ = init!(Row { id: *pointer });
    let _ = init!(Row { id <- init::value(*pointer) });
}

fn no_short_circuit() -> u32 {
    let _ = init!(Row { id: if true { return Ok(()) } else { 1 } });
    0
}

fn main() {}
