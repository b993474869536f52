//! No safe method hands out a pinned element by value or by `&mut`.

use relocate_containers::RelocVec;
use test_support::SelfRef;

fn by_value(mut vec: RelocVec<SelfRef>) {
    vec.pop();
    vec.pop_if(|_| true);
    vec.iter_mut();
    vec.get_mut(0);
    vec.remove(0);
    vec.swap_remove(0);
    vec.drain(..);
    let _: Vec<SelfRef> = vec.into();
}

fn by_iterator(vec: RelocVec<SelfRef>) {
    for _ in vec {}
}

fn by_reference(mut vec: RelocVec<SelfRef>) {
    vec.as_mut_slice();
    vec.retain_mut(|_| true);
    for _ in &mut vec {}
}

fn main() {}
