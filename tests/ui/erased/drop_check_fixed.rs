use std::fmt::Debug;

use relocate_containers::{FixedBox, unsize};

fn main() {
    let _boxed: FixedBox<dyn Debug + '_, 8>;
    let expired = String::new();
    _boxed = FixedBox::from_unpin(&expired, unsize!());
}
