//! Every storage and every element against a model `Vec`, with panics and refused allocations.

use std::any::type_name;

use relocate_containers::storage::{Fixed, Heap, Reserve, Small};
use test_support::model::{Operation, Pair, seeded_bytes};
use test_support::{Element, Empty, Owner, Plain, for_each_element};

fn check<T: Element, S: Reserve<T> + Default>(operations: &[Operation<T, S>]) {
    if cfg!(miri) {
        // Each operation once. The vectors and elements differ in their seeds, and so cover more.
        let seed = type_name::<(T, S)>().bytes().map(u64::from).sum();
        return Pair::run_each(operations, &seeded_bytes(seed, 200));
    }
    let mut panics = 0;
    for seed in 0..40 {
        Pair::run(operations, &seeded_bytes(seed, 600 + seed as usize));
        for &operation in operations {
            panics += Pair::panic_at_every_call(operation, &seeded_bytes(seed, 32));
        }
    }
    assert!(panics > 0, "no panic was injected");
}

fn pinned<T: Element, S: Reserve<T> + Default>() {
    check(&Pair::<T, S>::operations());
}

fn reloc_vec<T: Element>() {
    pinned::<T, Heap<T>>();
}

fn fixed_vec<T: Element>() {
    pinned::<T, Fixed<T, 12>>();
}

fn small_vec<T: Element>() {
    pinned::<T, Small<T, 4>>();
}

fn no_inline_slots<T: Element>() {
    pinned::<T, Fixed<T, 0>>();
    pinned::<T, Small<T, 0>>();
}

for_each_element!(reloc_vec);
for_each_element!(fixed_vec);
for_each_element!(small_vec);
for_each_element!(no_inline_slots: fix_up SelfRef, zero_sized Empty);

#[test]
fn trivial_elements_that_point_into_their_own_box() {
    reloc_vec::<Owner>();
    small_vec::<Owner>();
}

#[test]
fn zero_sized_elements() {
    reloc_vec::<Empty>();
    fixed_vec::<Empty>();
    small_vec::<Empty>();
}

#[test]
fn unpin_elements() {
    fn all<S: Reserve<Plain> + Default + Unpin>() {
        check(&Pair::<Plain, S>::unpin_operations());
    }
    all::<Heap<Plain>>();
    all::<Fixed<Plain, 12>>();
    all::<Small<Plain, 4>>();
}
