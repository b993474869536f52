use relocate_core::{emplace, init};

fn main() {
    emplace!(let _one = init::value(1));
    drop(__relocate_slot);
}
