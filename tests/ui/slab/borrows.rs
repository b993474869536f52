use relocate_containers::slab::{Key, RelocSlab};
use relocate_core::Emplace;

fn take_outlives_its_value(mut slab: RelocSlab<String>, key: Key) {
    let value = slab.take(key).unwrap();
    slab.erase(key);
    Box::emplace(value);
}

fn constructor_reaches_the_slab(mut slab: RelocSlab<usize>) {
    slab.insert_with_key(|_| slab.len());
}

fn main() {}
