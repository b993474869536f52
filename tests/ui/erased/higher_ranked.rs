use relocate_containers::{SmallBox, unsize};

fn keeps_forever(_: &'static str) {}

fn main() {
    let function: fn(&'static str) = keeps_forever;
    SmallBox::<dyn Fn(&str), 8>::from_unpin(function, unsize!());
}
