use std::fmt::Debug;

use relocate_containers::{SmallBox, unsize};

fn main() {
    let _boxed: SmallBox<dyn Debug + '_, 8>;
    let expired = String::new();
    _boxed = SmallBox::from_unpin(&expired, unsize!());
}
