use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use relocate_containers::{ErasedVec, FixedBox, SmallBox};

fn send<T: Send>() {}
fn sync<T: Sync>() {}

fn main() {
    send::<SmallBox<Rc<u8>, 8>>();
    send::<FixedBox<Rc<u16>, 8>>();
    send::<ErasedVec<dyn Any>>();
    sync::<SmallBox<Cell<u8>, 8>>();
    sync::<FixedBox<Cell<u16>, 8>>();
    sync::<ErasedVec<dyn Any + Send>>();
}
