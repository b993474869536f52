use std::any::Any;

use relocate_containers::{ErasedVec, SmallBox};

fn smuggle(local: &mut ErasedVec<dyn Any>, shared: &mut ErasedVec, boxed: SmallBox<dyn Any, 8>) {
    let _ = shared.append(local);
    let _ = local.move_to(0, shared);
    let _ = shared.push_boxed(boxed);
}

fn main() {}
