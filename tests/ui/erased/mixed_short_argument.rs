use std::pin::Pin;

use relocate_containers::{FixedBox, SmallBox};

fn mutable(mut keeps: SmallBox<dyn FnMut(&mut u8, &'static str), 8>, short: &str) {
    keeps.call_mut((&mut 0, short));
}

fn once(keeps: Pin<&mut FixedBox<dyn FnOnce(&mut u8, &'static str), 8>>, short: &str) {
    keeps.call_once((&mut 0, short));
}

fn result(trim: SmallBox<dyn FnOnce(&str, u8) -> &str, 8>, short: &str) -> &'static str {
    trim.call_once((short, 0))
}

fn main() {}
