use relocate_containers::{FixedBox, SmallBox};

fn small(keeps: SmallBox<dyn FnMut(u8, &'static str), 8>) -> SmallBox<dyn FnMut(u8, &str), 8> {
    keeps
}

fn fixed(keeps: FixedBox<dyn FnOnce(u8, &'static str), 8>) -> FixedBox<dyn FnOnce(u8, &str), 8> {
    keeps
}

fn main() {}
