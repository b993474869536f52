use std::any::Any;

use relocate_containers::SmallBox;

fn unpin(boxed: &mut SmallBox<dyn Any, 8>) -> &mut dyn Any {
    &mut **boxed
}

fn main() {}
