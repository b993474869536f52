//! Sorting and selection give the right result.

use std::cmp::Reverse;

use relocate_core::prelude::*;
use test_support::{Bare, Element, Empty, keys, ledger, sized, sizes};

use crate::inputs::{Algorithm, SHORT, ascending, is_selected, patterns, shuffled};
use crate::subjects::{WideTrivial, build};

fn check<T: Element>(input: &[u32], pattern: &str) {
    for algorithm in Algorithm::ALL {
        let mut elements = build::<T>(input);
        algorithm.run(elements.as_pin_slice(), &mut |a, b| a.key().cmp(&b.key()));
        algorithm.check(input, &keys(&elements), pattern);
    }
}

for_each_path!(every_pattern);
fn every_pattern<T: Element>() {
    for len in sizes([0, 1, 2, 3, 20, 21, 33], &[2, 6]) {
        for (pattern, input) in patterns(len) {
            check::<T>(&input, pattern);
        }
    }
}

for_each_path!(long_enough_to_partition, or under Miri: trivial_with_a_box Owner, custom Node);
fn long_enough_to_partition<T: Element>() {
    if !cfg!(miri) {
        let input = shuffled(SHORT + 100).into_iter().map(|key| key.saturating_sub(1200));
        check::<T>(&Vec::from_iter(input), "half of them the least");
    }
    check::<T>(&shuffled(SHORT + 1), "random");
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn every_pattern_around_the_thresholds() {
    for len in (0..=33).chain([255, 256, 257, SHORT - 1, SHORT, SHORT + 1, 5 * SHORT]) {
        for (pattern, input) in patterns(len) {
            check::<Bare>(&input, pattern);
        }
    }
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn every_short_input() {
    for len in 0..=5 {
        for digits in 0..u32::pow(len, len) {
            let input: Vec<_> = (0..len).map(|place| digits / len.pow(place) % len).collect();
            check::<Bare>(&input, "exhaustive");
        }
    }
}

/// A sorting network that sorts every input of zeros and ones sorts every input.
#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn zeros_and_ones_at_each_length_that_has_a_network() {
    let mut rng = fastrand::Rng::with_seed(0);
    for len in 2..=20 {
        // All of them up to twelve elements, and as many at random beyond.
        for case in 0..1u32 << len.min(12) {
            let bits = if len <= 12 { case } else { rng.u32(..) };
            let mut elements = build::<Bare>(&Vec::from_iter((0..len).map(|n| (bits >> n) & 1)));
            elements.sort_unstable_by_key(Bare::key);
            assert!(elements.is_sorted_by_key(Bare::key), "{len} bits of {bits:b}");
        }
    }
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn selection_of_any_rank() {
    for len in [1, 2, 20, 21, 256, 257, 314, 3 * SHORT] {
        for (pattern, input) in patterns(len) {
            let in_order = crate::inputs::sorted(input.clone());
            for index in [0, len / 50, len / 3, len * 8 / 9, len - 1] {
                let mut elements = build::<Bare>(&input);
                let (before, at, after) = elements.select_nth_unstable_by_key(index, Bare::key);
                assert_eq!((before.len(), after.len()), (index, len - index - 1));
                assert_eq!(at.key(), in_order[index]);
                assert!(is_selected(&keys(&elements), index, &in_order), "{pattern} {len} {index}");
            }
        }
    }
}

/// The low half of each key is its position, which the comparisons ignore.
fn check_stability<T: Element>(len: usize) {
    for (pattern, ranks) in patterns(len) {
        let input: Vec<_> =
            ranks.iter().zip(0..).map(|(rank, at)| ((rank / 4) << 16) | at).collect();
        let mut expected = input.clone();
        expected.sort_by_key(|key| key >> 16);

        let (mut by_key, mut cached) = (build::<T>(&input), build::<T>(&input));
        by_key.sort_by_key(|element| element.key() >> 16);
        assert!(keys(&by_key) == expected, "{pattern} {len}");
        let mut calls = 0;
        cached.sort_by_cached_key(|element| {
            calls += 1;
            element.key() >> 16
        });
        assert!(keys(&cached) == expected, "{pattern} {len}");
        assert_eq!(calls, len);
    }
}

for_each_path!(stable_sorts_keep_ties_in_order);
fn stable_sorts_keep_ties_in_order<T: Element>() {
    sizes([12, 70], &[9]).into_iter().for_each(check_stability::<T>);
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn long_stable_sorts_keep_ties_in_order() {
    check_stability::<Bare>(3 * SHORT);
    check_stability::<WideTrivial>(SHORT + 1);
}

for_each_path!(every_spelling, or under Miri: trivial_with_a_box Owner, custom Node);
fn every_spelling<T: Element>() {
    const LEN: usize = sized(40, 10);
    let (up, down) = (ascending(LEN), Vec::from_iter((0..LEN as u32).rev()));
    let after = |sort: fn(&mut relocate_containers::RelocVec<T>)| {
        let mut elements = build::<T>(&shuffled(LEN));
        sort(&mut elements);
        keys(&elements)
    };
    assert_eq!(after(|vec| vec.sort()), up);
    assert_eq!(after(|vec| vec.sort_by(|a, b| b.cmp(a))), down);
    assert_eq!(after(|vec| vec.sort_by_key(|element| Reverse(element.key()))), down);
    assert_eq!(after(|vec| vec.sort_unstable()), up);
    assert_eq!(after(|vec| vec.sort_unstable_by(|a, b| b.cmp(a))), down);
    assert_eq!(after(|vec| vec.sort_unstable_by_key(|element| Reverse(element.key()))), down);
    assert_eq!(after(|vec| _ = vec.select_nth_unstable(9))[9], 9);
    assert_eq!(after(|vec| _ = vec.select_nth_unstable_by(9, |a, b| b.cmp(a)))[9], down[9]);
    assert_eq!(
        after(|vec| _ = vec.select_nth_unstable_by_key(9, |e| Reverse(e.key())))[9],
        down[9]
    );
    assert_eq!(after(|vec| _ = vec.as_pin_slice().select_nth_unstable(9))[9], 9);
}

#[test]
fn zero_sized_elements_are_in_order_already() {
    let mut elements = build::<Empty>(&ascending(SHORT + 1));
    let counts = ledger::count(|| {
        for algorithm in Algorithm::ALL {
            algorithm.run(elements.as_pin_slice(), &mut |_, _| unreachable!());
        }
        elements.sort_by_cached_key(|_| -> u32 { unreachable!() });
    });
    assert_eq!(counts, ledger::Counts::default());
}
