//! The three vectors as values that are themselves relocated. Index zero is always empty.

use std::pin::Pin;

use relocate_containers::prelude::*;
use relocate_containers::storage::{Reserve, Storage};
use relocate_containers::{FixedVec, RelocVec, SmallVec, Vector};
use relocate_core::testing::check;
use relocate_core::{Init, Relocatable};
use test_support::{Element, keys};

macro_rules! for_all_elements {
    ($test:ident) => {
        test_support::for_each_element!($test: trivial Plain, fix_up SelfRef,
            fix_up_without_drop Bare, custom Node, over_aligned Aligned, zero_sized Empty);
    };
}

fn filled<T: Element, S: Reserve<T> + Default>(len: usize) -> impl Init<Vector<T, S>> {
    Vector::new_in_place().then(move |mut vector: Pin<&mut Vector<T, S>>| {
        for key in 0..len {
            vector.emplace(T::new((100 * len + key) as u32));
        }
    })
}

fn contents<T: Element, S: Storage<T>>(vector: &Vector<T, S>) -> (Vec<u32>, usize) {
    (keys(vector.as_slice()), vector.capacity())
}

/// Checks each length up to `max`, also with spare slots that once held pinned elements.
fn check_lengths<T: Element, S: Reserve<T> + Default>(max: usize)
where
    Vector<T, S>: Relocatable,
{
    check(|index| filled::<T, S>(index.min(max)), contents);
    check(|index| filled::<T, S>(max).then(move |mut vector| vector.truncate(index)), contents);
}

fn reloc_vec<T: Element>() {
    check::<RelocVec<T>, _, _>(filled, contents);
}
for_all_elements!(reloc_vec);

/// The small capacities move by a byte copy, and the large one by the `SPARSE` hook.
fn fixed_vec<T: Element>() {
    use relocate_containers::storage::Fixed;
    check_lengths::<T, Fixed<T, 0>>(0);
    check_lengths::<T, Fixed<T, 1>>(1);
    check_lengths::<T, Fixed<T, 7>>(7);
}
for_all_elements!(fixed_vec);

fn small_vec<T: Element>() {
    use relocate_containers::storage::Small;
    check_lengths::<T, Small<T, 0>>(7);
    check_lengths::<T, Small<T, 1>>(7);
    check_lengths::<T, Small<T, 5>>(7);
    let shrunk = |index| {
        filled::<T, Small<T, 5>>(7).then(move |mut vector| {
            vector.truncate(index);
            vector.shrink_to_fit();
        })
    };
    check(shrunk, contents);
}
for_all_elements!(small_vec);

fn nested<T: Element>() {
    fn check_nested<T, Inner, Outer>()
    where
        T: Element,
        Inner: Reserve<T> + Default,
        Outer: Reserve<Vector<T, Inner>> + Default,
        Vector<T, Inner>: Relocatable,
        Vector<Vector<T, Inner>, Outer>: Relocatable,
    {
        let new = |index| {
            Vector::<_, Outer>::new_in_place().then(move |mut outer| {
                for len in 0..index % 5 {
                    outer.emplace(filled::<T, Inner>(len));
                }
            })
        };
        check(new, |outer| outer.iter().map(contents).collect::<Vec<_>>());
    }
    use relocate_containers::storage::{Fixed, Heap, Small};
    check_nested::<T, Small<T, 2>, Fixed<SmallVec<T, 2>, 4>>();
    check_nested::<T, Fixed<T, 3>, Small<FixedVec<T, 3>, 2>>();
    check_nested::<T, Heap<T>, Small<RelocVec<T>, 2>>();
    check_nested::<T, Small<T, 2>, Heap<SmallVec<T, 2>>>();
}
for_all_elements!(nested);
