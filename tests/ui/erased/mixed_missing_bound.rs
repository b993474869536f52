use std::cell::Cell;
use std::rc::Rc;

use relocate_containers::SmallBox;

fn not_send(shared: Rc<u8>) {
    SmallBox::<dyn FnMut(&mut u8, u8) + Send, 8>::new(move |total, n| *total = n + *shared);
}

fn not_sync(last: Cell<u8>) {
    SmallBox::<dyn Fn(&u8, u8) + Send + Sync, 8>::new(move |a, b| last.set(a + b));
}

fn only_once(consume: impl FnOnce(&u8, u8) + Unpin) {
    SmallBox::<dyn FnMut(&u8, u8), 8>::new(consume);
}

fn wants_to_write(write: fn(&mut u8, u8)) {
    SmallBox::<dyn FnMut(&u8, u8), 8>::new(write);
}

fn main() {}
