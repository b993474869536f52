use std::fmt::Debug;

use relocate_containers::{SmallBox, unsize};

fn escape<T: Debug>(value: T) -> SmallBox<dyn Debug, 8> {
    SmallBox::boxed(value, unsize!())
}

fn main() {}
