use relocate_containers::{SmallBox, unsize};

fn lengthen(text: &str) -> SmallBox<[&'static str], 16> {
    SmallBox::from_unpin([text], unsize!())
}

fn main() {}
