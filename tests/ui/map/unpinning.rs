//! A pinned key or value never leaves by value or by `&mut`.

use relocate_containers::{RelocMap, RelocSet};
use test_support::{Element, SelfRef};

fn values(mut map: RelocMap<u8, SelfRef>) {
    map.get_mut(&1);
    map.insert(1, SelfRef::unpinned(1));
    map.remove(&1);
    map.values_mut();
    map.entry(1).or_insert(SelfRef::unpinned(1));
    map.drain();
    for _ in map {}
}

fn keys(mut map: RelocMap<SelfRef, u8>, mut set: RelocSet<SelfRef>, key: &SelfRef) {
    map.remove_entry(key);
    map.into_keys();
    set.remove(key);
    set.replace(SelfRef::unpinned(1));
}

fn main() {}
