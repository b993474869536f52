use std::cell::Cell;
use std::rc::Rc;

use relocate_containers::RelocSlab;

fn send<T: Send>() {}
fn sync<T: Sync>() {}

fn main() {
    send::<RelocSlab<Rc<u8>>>();
    sync::<RelocSlab<Cell<u8>>>();
    RelocSlab::new().insert(async {});
}
