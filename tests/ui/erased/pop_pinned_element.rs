use std::any::Any;
use std::marker::PhantomPinned;

use relocate_containers::ErasedVec;

fn unpin(column: &mut ErasedVec<dyn Any>) {
    column.typed_mut::<PhantomPinned>().unwrap().pop();
}

fn main() {}
