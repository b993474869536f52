use relocate_containers::slab::{Key, RelocSlab};
use test_support::SelfRef;

fn unpin(mut slab: RelocSlab<SelfRef>, key: Key) {
    slab.remove(key);
    slab.drain();
    slab.get_mut(key);
    slab.iter_mut();
    slab.values_mut();
    slab.as_mut_slice();
    for _ in slab {}
}

fn index(mut slab: RelocSlab<SelfRef>, key: Key) {
    let _: &mut SelfRef = &mut slab[key];
}

fn main() {}
