//! A comparator that panics, lies or mutates leaves every element present and valid.

use std::cell::Cell;
use std::cmp::Ordering;
use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;

use relocate_containers::RelocVec;
use relocate_core::prelude::*;
use test_support::{Bare, Element, for_each_element, fuse, keys, sized, sizes};

use crate::inputs::{Algorithm, SHORT, ascending, shuffled, sorted};
use crate::subjects::build;

type Operation<'a, T> = &'a dyn Fn(Pin<&mut [T]>);

/// Whether `operation` got as far as call number `call`, and so panicked.
fn panics_at<T: Element>(call: usize, input: &[u32], operation: Operation<T>) -> bool {
    let mut elements = build::<T>(input);
    let panicked = fuse::with_panic_at(call, || operation(elements.as_pin_slice())).is_none();
    assert!(sorted(keys(&elements)) == sorted(input.to_vec()), "after a panic in call {call}");
    panicked
}

pub(crate) fn check_panic_at<T: Element>(call: usize, input: &[u32], operation: Operation<T>) {
    assert!(panics_at(call, input, operation));
}

fn ticking_key<T: Element>(element: &T) -> u32 {
    fuse::tick();
    element.key()
}

for_each_path!(a_panic_at_every_call, or under Miri: trivial_with_a_box Owner, custom Node);
fn a_panic_at_every_call<T: Element>() {
    let operations: [Operation<T>; 8] = [
        &|mut slice| slice.sort(),
        &|mut slice| slice.sort_by_key(ticking_key),
        &|mut slice| slice.sort_by_cached_key(ticking_key),
        &|mut slice| slice.sort_unstable(),
        &|mut slice| slice.sort_unstable_by_key(ticking_key),
        &|mut slice| _ = slice.select_nth_unstable(4),
        &|mut slice| _ = slice.select_nth_unstable_by_key(4, ticking_key),
        &|mut slice| _ = slice.partition(|element| ticking_key(element) % 2 == 0),
    ];
    let input = shuffled(sized(10, 5));
    for operation in operations {
        let stride = sized(1, 4);
        let calls = (0..).step_by(stride).take_while(|&call| panics_at(call, &input, operation));
        assert!(calls.count() * stride >= input.len() - 1);
    }
}

#[test]
fn a_panic_at_every_call_between_the_blocks_of_a_partition() {
    let input = shuffled(sized(200, 20));
    for call in sizes(0..input.len(), &[15]) {
        check_panic_at::<Bare>(call, &input, &|mut slice| {
            slice.partition(|element| ticking_key(element) % 3 == 0);
        });
    }
}

#[cfg(miri)]
for_each_element!(a_panic_in_each_phase_of_a_long_sort: fix_up Bare);
#[cfg(not(miri))]
for_each_element!(a_panic_in_each_phase_of_a_long_sort);
fn a_panic_in_each_phase_of_a_long_sort<T: Element>() {
    let input = shuffled(SHORT + sized(200, 1));
    for algorithm in Algorithm::ALL {
        // While choosing the pivot, while partitioning, and on the first short part.
        for call in sizes([20, SHORT / 2, SHORT + 600], &[3 * SHORT]) {
            check_panic_at::<T>(call, &input, &|slice| algorithm.run(slice, &mut Ord::cmp));
        }
    }
}

fn check_liars<T: Element>(len: usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut first_calls = [Ordering::Less, Ordering::Greater].into_iter().cycle().take(2);
    let liars: [&mut dyn FnMut() -> Ordering; 4] = [
        &mut || Ordering::Less,
        &mut || Ordering::Greater,
        &mut || rng.u8(..3).cmp(&1),
        &mut || first_calls.next().unwrap_or(Ordering::Less),
    ];
    for liar in liars {
        for algorithm in Algorithm::ALL {
            let (mut elements, mut calls) = (build::<T>(&shuffled(len)), 0);
            // A sort may notice, and panic.
            let _ = panic::catch_unwind(AssertUnwindSafe(|| {
                algorithm.run(elements.as_pin_slice(), &mut |_, _| {
                    calls += 1;
                    liar()
                });
            }));
            assert!(sorted(keys(&elements)) == ascending(len), "{algorithm:?}");
            assert!(calls <= 8 * len * len.ilog2() as usize, "{algorithm:?}: {calls} calls");
        }
    }
}

for_each_path!(a_liar, or under Miri: trivial_with_a_box Owner, custom Node);
fn a_liar<T: Element>() {
    check_liars::<T>(sized(50, 6));
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn a_liar_on_a_long_slice() {
    check_liars::<Bare>(2 * SHORT);
}

for_each_element!(no_write_through_a_cell_is_lost);
fn no_write_through_a_cell_is_lost<T: Element>() {
    let lengths = sizes([30, SHORT + 1], &[3]);
    for (len, algorithm) in lengths.into_iter().flat_map(|n| Algorithm::ALL.map(|a| (n, a))) {
        // Once to the end, and once with a panic half way through the first pass.
        for panic_at in [usize::MAX, len / 2] {
            let counted = shuffled(len).into_iter().map(|key| (T::unpinned(key), Cell::new(0)));
            let (mut elements, mut calls) = (RelocVec::from_iter(counted), 0);
            fuse::with_panic_at(panic_at, || {
                algorithm.run(elements.as_pin_slice(), &mut |a, b| {
                    calls += 1;
                    a.1.set(a.1.get() + 1);
                    b.1.set(b.1.get() + 1);
                    a.0.cmp(&b.0)
                });
            });
            assert_eq!(elements.iter().map(|(_, seen)| seen.get()).sum::<usize>(), 2 * calls);
        }
    }
}
