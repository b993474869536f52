use std::cell::Cell;
use std::rc::Rc;

use relocate_containers::RelocDeque;
use relocate_containers::deque::Drain;

fn send<T: Send>() {}
fn sync<T: Sync>() {}

fn main() {
    send::<RelocDeque<Rc<u8>>>();
    sync::<RelocDeque<Cell<u8>>>();
    send::<Drain<'static, Rc<u8>>>();
    RelocDeque::new().push_back(async {});
}
