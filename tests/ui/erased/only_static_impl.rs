use relocate_containers::{SmallBox, unsize};

trait Forever {}
impl Forever for &'static str {}

fn pretend<'a>(text: &'a str) -> SmallBox<dyn Forever + 'a, 16> {
    SmallBox::from_unpin(text, unsize!())
}

fn main() {}
