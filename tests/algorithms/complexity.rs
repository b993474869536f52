//! No input makes a sort take more than O(n log n) comparisons, and the longest sorts work.

use std::cmp::Ordering;

use relocate_core::prelude::*;
use test_support::{Bare, Element, Node, for_each_element, keys, sizes};

use crate::comparators::check_panic_at;
use crate::inputs::{Algorithm, SHORT, ascending, long, patterns, shuffled, sorted};
use crate::subjects::build;

/// Runs `algorithm`, checks the result, and counts the comparisons.
fn comparisons<T: Element>(algorithm: Algorithm, input: &[u32], pattern: &str) -> usize {
    let (mut elements, mut count) = (build::<T>(input), 0);
    algorithm.run(elements.as_pin_slice(), &mut |a, b| {
        count += 1;
        a.key().cmp(&b.key())
    });
    algorithm.check(input, &keys(&elements), pattern);
    count
}

fn n_log_n(len: usize) -> usize {
    len * len.ilog2() as usize
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn patterns_take_few_comparisons() {
    let len = 8 * SHORT;
    for (pattern, input) in patterns(len) {
        for algorithm in Algorithm::ALL {
            let limit = match (algorithm, pattern) {
                (Algorithm::Median, _) => 4 * len,
                (_, "sorted" | "reversed" | "all equal") => len,
                (_, "few distinct" | "mostly the least") => 6 * len,
                _ => n_log_n(len) * 5 / 4,
            };
            let count = comparisons::<Bare>(algorithm, &input, pattern);
            assert!(count <= limit, "{algorithm:?} on {pattern}: {count} > {limit}");
        }
    }
}

/// M. D. McIlroy's "A Killer Adversary for Quicksort". It fixes the keys only as it is asked, and
/// gives the least that is left to whatever looks like the pivot.
struct Adversary {
    keys: Vec<u32>,
    next_key: u32,
    suspect: usize,
}

impl Adversary {
    const UNDECIDED: u32 = u32::MAX;

    /// The input on which `algorithm` does worst.
    fn input(algorithm: Algorithm, len: usize) -> Vec<u32> {
        let mut this = Self { keys: vec![Self::UNDECIDED; len], next_key: 3, suspect: 0 };
        // Otherwise the first scan finds the input sorted.
        this.keys[..3].copy_from_slice(&[1, 0, 2]);
        let mut positions = build::<Bare>(&ascending(len));
        algorithm.run(positions.as_pin_slice(), &mut |a, b| {
            this.compare(a.key() as usize, b.key() as usize)
        });
        this.keys
    }

    fn compare(&mut self, a: usize, b: usize) -> Ordering {
        if self.keys[a] == Self::UNDECIDED && self.keys[b] == Self::UNDECIDED {
            self.keys[if a == self.suspect { a } else { b }] = self.next_key;
            self.next_key += 1;
        }
        if let Some(undecided) = [a, b].into_iter().find(|&at| self.keys[at] == Self::UNDECIDED) {
            self.suspect = undecided;
        }
        self.keys[a].cmp(&self.keys[b])
    }
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn the_adversary_cannot_make_it_quadratic() {
    // At the greater length, a quicksort with no fallback takes several times the limit.
    for len in [100, SHORT, 8 * SHORT] {
        for algorithm in Algorithm::ALL {
            let count = comparisons::<Bare>(algorithm, &Adversary::input(algorithm, len), "killer");
            assert!(count <= 5 * n_log_n(len), "{algorithm:?} on {len}: {count}");
            let partitions = len > SHORT && algorithm != Algorithm::Stable;
            assert!(!partitions || count > n_log_n(len) * 3 / 2, "the adversary had no effect");
        }
    }
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn the_adversary_cannot_make_a_long_stable_sort_quadratic() {
    let len = long::<Bare>() + 4000;
    let input = Adversary::input(Algorithm::Stable, len);
    let count = comparisons::<Bare>(Algorithm::Stable, &input, "killer");
    assert!((n_log_n(len) * 3 / 2..=5 * n_log_n(len)).contains(&count), "{count}");
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn heapsort_keeps_links_and_survives_a_panic() {
    let input = Adversary::input(Algorithm::Unstable, 2 * SHORT);
    let count = comparisons::<Node>(Algorithm::Unstable, &input, "killer");
    check_panic_at::<Bare>(count - 100, &input, &|mut slice| slice.sort_unstable());
}

/// Half of the keys are the least, so both sorts of partition run.
fn a_long_stable_sort_partitions_and_keeps_ties_in_order<T: Element>() {
    let ranks = shuffled(long::<T>() + 1).into_iter().map(|key| (key % 16).saturating_sub(8));
    let input: Vec<_> = ranks.zip(0..).map(|(rank, at)| (rank << 20) | at).collect();
    let mut elements = build::<T>(&input);
    elements.sort_by_key(|element| element.key() >> 20);
    assert!(keys(&elements) == sorted(input));
}

for_each_element!(a_long_stable_sort_partitions_and_keeps_ties_in_order: fix_up SelfRef, custom Node);

#[test]
fn a_long_stable_sort_survives_a_panic_during_and_after_a_partition() {
    let input = shuffled(long::<Node>() + 1);
    for call in sizes([input.len() / 2, input.len() + 1000], &[4 * input.len()]) {
        check_panic_at::<Node>(call, &input, &|mut slice| slice.sort());
    }
}
