use std::fmt::Debug;

use relocate_containers::{SmallBox, unsize};

fn escape(local: String) -> SmallBox<dyn Debug, 8> {
    SmallBox::from_unpin(&local, unsize!())
}

fn main() {}
