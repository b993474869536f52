use std::fmt::Debug;

use relocate_containers::SmallBox;

fn object() {
    SmallBox::<dyn FnMut(&dyn Debug, u8), 8>::new(|_: &dyn Debug, _: u8| {});
}

fn nested() {
    SmallBox::<dyn FnMut(&mut u8, Option<&str>), 8>::new(|_: &mut u8, _: Option<&'static str>| {});
}

fn borrowed_result() {
    SmallBox::<dyn FnMut(&str) -> &str, 8>::new(str::trim);
}

fn main() {}
