//! Swapping, reversing, rotating and partitioning, against the same on a `Vec` of keys.

use std::pin::pin;

use relocate_core::prelude::*;
use relocate_core::{Kind, emplace};
use test_support::{Bare, Element, Empty, Node, SelfRef, keys, ledger, sized, sizes};

use crate::inputs::{ascending, patterns, sorted};
use crate::subjects::build;

for_each_path!(swap_values);
fn swap_values<T: Element>() {
    emplace!(let mut on_stack = T::new(1));
    let mut boxed = Box::emplace(T::new(2));
    relocate_core::swap(on_stack.as_mut(), boxed.as_mut());
    assert_eq!([on_stack.key(), boxed.key()], [2, 1]);

    let mut never_settled = pin!(T::unpinned(3));
    relocate_core::swap(boxed.as_mut(), never_settled.as_mut());
    assert_eq!([boxed.key(), never_settled.key()], [3, 1]);
}

for_each_path!(swap_elements);
fn swap_elements<T: Element>() {
    let mut model = ascending(4);
    let mut elements = build::<T>(&model);
    for (a, b) in sizes(0..16, &[1, 5, 14]).into_iter().map(|pair| (pair / 4, pair % 4)) {
        elements.swap(a, b);
        model.swap(a, b);
        assert_eq!(keys(&elements), model);
    }
}

for_each_path!(swap_ranges);
fn swap_ranges<T: Element>() {
    // A hook gets a kibibyte at a time.
    let chunk = 1024 / size_of::<T>();
    let hooked = if T::KIND == Kind::Custom { chunk + 1 } else { 3 };
    for len in sizes([0, 1, chunk, chunk + 1, 2 * chunk + 3], &[hooked]) {
        let mut model = ascending(2 * len);
        let mut elements = build::<T>(&model);
        let mut slice = elements.as_pin_slice();
        let (mut front, back) = slice.split_at_pin(len);
        front.swap_ranges(back);
        model.rotate_left(len);
        assert_eq!(keys(&elements), model);

        let mut others = build::<T>(&ascending(2 * len));
        elements.swap_ranges(others.as_pin_slice());
        assert_eq!((keys(&elements), keys(&others)), (ascending(2 * len), model));
    }
}

for_each_path!(reverse);
fn reverse<T: Element>() {
    for len in sizes([0, 1, 2, 3, 8, 33], &[0, 5]) {
        let mut elements = build::<T>(&ascending(len));
        elements.reverse();
        assert_eq!(keys(&elements), Vec::from_iter((0..len as u32).rev()));
    }
}

/// Rotates all but the first and last elements, which must not move.
fn check_rotation<T: Element>(left: usize, right: usize) {
    let mut model = ascending(left + right + 2);
    let mut elements = build::<T>(&model);
    let inner = 1..=left + right;
    elements.as_pin_slice().index_pin(inner.clone()).rotate_left(left);
    model[inner.clone()].rotate_left(left);
    assert!(keys(&elements) == model, "{left} and {right}");
    elements.as_pin_slice().index_pin(inner).rotate_right(left);
    assert!(keys(&elements) == ascending(model.len()), "{left} and {right}, back again");
}

for_each_path!(rotate);
fn rotate<T: Element>() {
    for sides in sizes(0..36, &[8, 20]) {
        check_rotation::<T>(sides / 6, sides % 6);
    }
    // As many as fit in the small scratch, and in the large one.
    for fit in [512, 16 * 1024].map(|bytes| (bytes / size_of::<T>()).max(1)) {
        if cfg!(miri) && (fit > 4 || T::KIND != Kind::Custom) {
            continue; // Bulky `Custom` elements reach the same code soonest.
        }
        let over = fit + 1;
        for (left, right) in [(fit, over), (over, over), (over, 2 * over), (over, 2 * over + 1)] {
            check_rotation::<T>(left, right);
        }
        // Fibonacci numbers take the most rounds.
        check_rotation::<T>(3 * over, 5 * over + 1);
    }
}

#[test]
fn rotate_bytes_by_any_amount() {
    let mut rng = fastrand::Rng::with_seed(0);
    let pattern: Vec<u8> = (0..251).map(|_| rng.u8(..)).collect();
    let mut model = pattern.repeat(600);
    model.push(0);
    let mut bytes = Box::into_pin(model.clone().into_boxed_slice());
    for _ in 0..sized(40, 2) {
        let mid = rng.usize(..=model.len());
        bytes.rotate_left(mid);
        model = [&model[mid..], &model[..mid]].concat();
        assert!(*bytes == model, "{mid}");
    }
}

fn check_partition<T: Element>(input: &[u32], goes_first: impl Fn(u32) -> bool) {
    let (mut elements, mut asked) = (build::<T>(input), Vec::new());
    let mid = elements.partition(|element| {
        asked.push(element.key());
        goes_first(element.key())
    });
    let output = keys(&elements);
    assert!(output.iter().enumerate().all(|(index, &key)| goes_first(key) == (index < mid)));
    assert_eq!(sorted(output), sorted(input.to_vec()));
    assert_eq!(sorted(asked), sorted(input.to_vec()), "each element is asked about once");
}

for_each_path!(partition);
fn partition<T: Element>() {
    for (_, input) in patterns(sized(150, 9)) {
        check_partition::<T>(&input, |key| key % 2 == 0);
    }
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn partition_around_the_block_size() {
    for len in (0..10).chain([63, 64, 65, 127, 128, 129, 191, 192, 193, 256, 257, 1000]) {
        for (_, input) in patterns(len) {
            for limit in [0, 1, len / 10, len / 2, len - len / 10, len] {
                check_partition::<Bare>(&input, |key| (key as usize) < limit);
            }
        }
    }
}

#[test]
#[cfg_attr(miri, ignore = "it only counts")]
fn moves_are_few() {
    fn moves<T: Element>(work: impl FnOnce(&mut relocate_containers::RelocVec<T>)) -> usize {
        let mut elements = build::<T>(&ascending(90));
        ledger::count(|| work(&mut elements)).relocated
    }
    // A `FixUp` element is repaired once, however it travels.
    assert_eq!(moves::<SelfRef>(|vec| vec.swap(0, 1)), 2);
    assert_eq!(moves::<SelfRef>(|vec| vec.reverse()), 90);
    assert_eq!(moves::<SelfRef>(|vec| vec.rotate_left(30)), 90);
    assert_eq!(moves::<SelfRef>(|vec| vec.sort_unstable_by_key(|e| (e.key() + 1) % 90)), 90);
    // A `Custom` one moves twice if it is set aside.
    assert_eq!(moves::<Node>(|vec| vec.swap(0, 1)), 3);
    assert_eq!(moves::<Node>(|vec| vec.rotate_left(30)), 120);
    assert_eq!(moves::<Node>(|vec| vec.sort_by_key(|node| (node.key() + 1) % 90)), 91);
    // What is in place stays there.
    assert_eq!(moves::<Node>(|vec| vec.swap(5, 5)), 0);
    assert_eq!(moves::<Node>(|vec| vec.rotate_left(90)), 0);
    assert_eq!(moves::<Node>(|vec| vec.sort_unstable()), 0);
    assert_eq!(moves::<Node>(|vec| _ = vec.partition(|node| node.key() < 20)), 0);
}

#[test]
fn zero_sized_elements() {
    let (mut these, mut those) = (build::<Empty>(&[0; 5]), build::<Empty>(&[0; 5]));
    let within = ledger::count(|| {
        these.swap(0, 4);
        these.reverse();
        these.rotate_left(2);
        let mut verdicts = [true, false, false, true, true].into_iter();
        assert_eq!(these.partition(|_| verdicts.next().unwrap()), 3);
    });
    assert_eq!(within, ledger::Counts::default(), "they share one address");

    let mut boxed = Box::emplace(Empty::new(0));
    let between = ledger::count(|| {
        relocate_core::swap(these.first_pin().unwrap(), boxed.as_mut());
        these.swap_ranges(those.as_pin_slice());
    });
    assert!(between.relocated >= 3 && between.dropped == 0);
    drop((these, those, boxed));
    ledger::assert_all_dropped();
}

#[test]
fn any_number_of_zero_sized_elements_takes_no_time() {
    let (mut these, mut those) = (pin!([(); usize::MAX]), pin!([(); usize::MAX]));
    these.rotate_left(usize::MAX / 3);
    these.swap_ranges(those.as_pin_slice());
    these.sort();
    assert_eq!(these.select_nth_unstable(usize::MAX - 1).0.len(), usize::MAX - 1);
}

for_each_path!(a_rotation_by_nothing_or_everything_runs_no_hook);
fn a_rotation_by_nothing_or_everything_runs_no_hook<T: Element>() {
    let mut elements = build::<T>(&[0, 1, 2]);
    let counts = ledger::count(|| [0, 3].into_iter().for_each(|mid| elements.rotate_left(mid)));
    assert_eq!((counts.relocated, keys(&elements)), (0, vec![0, 1, 2]));
}
