use relocate_core::{InPlace, init};

#[derive(InPlace)]
struct Row {
    address: usize,
}

fn leak() {
    let _ = init!(Row { address: __relocate_slot.addr() });
}

fn main() {}
