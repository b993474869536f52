use std::any::Any;

use relocate_containers::FixedBox;

fn unpin(boxed: &mut FixedBox<dyn Any, 8>) -> &mut dyn Any {
    &mut **boxed
}

fn main() {}
