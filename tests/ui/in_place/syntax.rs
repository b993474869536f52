use relocate_core::{InPlace, init};

#[derive(InPlace)]
struct Row {
    id: u32,
}

#[derive(InPlace)]
struct Tuple(u32);

fn mistakes(base: Row) {
    let _ = init!(Tuple(1));
    let _ = init!(Row { id = 1 });
    let _ = init!(Row { id 1 });
    let _ = init!(Row { ..base });
    // An operator could give the literal another type than the one whose fields are listed.
    let _ = init!(base + Row { id: 1 });
}

fn main() {}
