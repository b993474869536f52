//! A map moves its entries, and crosses threads only as they do.

use std::cell::Cell;
use std::marker::PhantomPinned;
use std::rc::Rc;

use relocate_containers::map::Iter;
use relocate_containers::{RelocMap, RelocSet};

struct Immovable(PhantomPinned);

fn send<T: Send>() {}
fn sync<T: Sync>() {}

fn main() {
    RelocMap::<u8, Immovable>::with_capacity(1);
    send::<RelocMap<u8, Rc<u8>>>();
    send::<RelocSet<Rc<u16>>>();
    send::<Iter<'_, u8, Cell<u8>>>();
    sync::<RelocMap<Cell<u16>, u8>>();
}
