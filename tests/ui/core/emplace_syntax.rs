use relocate_core::{emplace, try_emplace};

fn main() {
    emplace!(relocate_core::init::value(1));
    try_emplace!(let a = relocate_core::init::value(1); let b = relocate_core::init::value(2));
}
