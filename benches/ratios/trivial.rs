//! Trivial elements, against `Vec`. Both sides run the same source text.

use std::hint::black_box;

use relocate_containers::RelocVec;
use relocate_core::Relocatable;

use crate::harness::{Case, LENGTHS, Side, Suite};
use crate::words::digest;

/// A derived, trivial element of `8 * WORDS` bytes.
#[derive(Clone, Copy, Hash, PartialEq, Relocatable)]
pub(crate) struct Record<const WORDS: usize>(pub(crate) [u64; WORDS]);

pub(crate) trait Element:
    Relocatable + Unpin + Clone + PartialEq + std::hash::Hash + 'static
{
    fn new(key: u64) -> Self;
    fn key(&self) -> u64;
}

impl<const WORDS: usize> Element for Record<WORDS> {
    #[inline]
    fn new(key: u64) -> Self {
        Self([key; WORDS])
    }

    #[inline]
    fn key(&self) -> u64 {
        self.0[0]
    }
}

impl Element for u64 {
    #[inline]
    fn new(key: u64) -> Self {
        key
    }

    #[inline]
    fn key(&self) -> u64 {
        *self
    }
}

pub(crate) fn random<T: Element>(len: usize, seed: u64) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..len).map(|_| T::new(rng.u64(..))).collect()
}

/// Evaluates `$side` once with `V` as `Vec<T>`, and once as `RelocVec<T>`.
macro_rules! against_vec {
    ($case:ident, $target:expr, $V:ident => $side:expr) => {
        $case
            .peer("Vec", $target, {
                type $V<T> = Vec<T>;
                $side
            })
            .run({
                type $V<T> = RelocVec<T>;
                $side
            })
    };
}

pub(crate) const PARITY: f64 = 0.95;

pub(crate) fn register(suite: &mut Suite) {
    for len in LENGTHS {
        suite.add("u64: retain a random half", len, |case| retain::<u64>(case, 5.0));
    }
    for (percent, target) in [(0, PARITY), (2, PARITY), (50, 2.0), (98, PARITY), (100, PARITY)] {
        let workload = format!("trivial, 40 bytes: retain {percent}%");
        suite.add(&workload, 7_000, move |case| retain_share::<Record<5>>(case, percent, target));
    }
    operations::<Record<4>>(suite, "trivial, 32 bytes", &LENGTHS);
}

pub(crate) fn operations<T: Element>(suite: &mut Suite, element: &str, lengths: &[usize]) {
    type Operation = fn(Case);
    let operations: [(&str, Operation); 12] = [
        ("push, drop", push::<T>),
        ("pop all", pop::<T>),
        ("insert and remove", insert_remove::<T>),
        ("swap_remove and push", swap_remove::<T>),
        ("collect", collect::<T>),
        ("extend_from_slice", extend_from_slice::<T>),
        ("clone", clone::<T>),
        ("resize_with", resize_with::<T>),
        ("split_off and append", split_append::<T>),
        ("drain half, into_iter", drain::<T>),
        ("dedup", dedup::<T>),
        ("retain a random half", |case| retain::<T>(case, PARITY)),
    ];
    for (name, operation) in operations {
        for &len in lengths {
            suite.add(&format!("{element}: {name}"), len, operation);
        }
    }
}

/// Keeps the elements from being optimized away, and costs the same at any length.
fn ends<T: Element>(elements: &[T]) -> u64 {
    let elements = black_box(elements);
    elements.len() as u64 ^ elements.first().map_or(0, T::key) ^ elements.last().map_or(0, T::key)
}

fn push<T: Element>(case: Case) {
    let len = case.len as u64;
    against_vec!(case, PARITY, V => Side::repeat(|| {
        let mut vec = V::new();
        for key in 0..black_box(len) {
            vec.push(T::new(key));
        }
        ends(&vec)
    }));
}

fn pop<T: Element>(case: Case) {
    let len = case.len;
    against_vec!(case, PARITY, V => Side::fresh(
        len,
        |seed| (V::from(random::<T>(len, seed)), 0),
        |(vec, sum)| *sum = std::iter::from_fn(|| vec.pop()).fold(0, |sum, last| sum ^ last.key()),
        |(_, sum)| *sum,
    ));
}

fn insert_remove<T: Element>(case: Case) {
    let len = case.len;
    against_vec!(case, PARITY, V => Side::reuse(
        || V::from(random::<T>(len, 0)),
        |vec| {
            vec.insert(len / 3, T::new(7));
            black_box(black_box(vec).remove(len / 2));
        },
        |vec| digest(vec),
    ));
}

fn swap_remove<T: Element>(case: Case) {
    let len = case.len;
    against_vec!(case, PARITY, V => Side::reuse(
        || V::from(random::<T>(len, 0)),
        |vec| {
            for index in 0..len {
                let removed = vec.swap_remove(index);
                vec.push(removed);
            }
        },
        |vec| digest(vec),
    ));
}

fn collect<T: Element>(case: Case) {
    let keys = random::<u64>(case.len, 0);
    against_vec!(case, PARITY, V => Side::repeat(|| {
        ends(&black_box(&keys).iter().map(|&key| T::new(key)).collect::<V<T>>())
    }));
}

fn extend_from_slice<T: Element>(case: Case) {
    let source = random::<T>(case.len, 0);
    against_vec!(case, PARITY, V => Side::reuse(
        || V::from(source.clone()),
        |vec| {
            vec.clear();
            vec.extend_from_slice(black_box(&source));
        },
        |vec| digest(vec),
    ));
}

fn clone<T: Element>(case: Case) {
    let len = case.len;
    against_vec!(case, PARITY, V => Side::reuse(
        || (V::from(random::<T>(len, 0)), 0),
        |(vec, sum)| *sum = ends(&vec.clone()),
        |(_, sum)| *sum,
    ));
}

fn resize_with<T: Element>(case: Case) {
    let len = case.len;
    against_vec!(case, PARITY, V => Side::repeat(|| {
        let mut vec = V::new();
        vec.resize_with(black_box(len), || T::new(7));
        ends(&vec)
    }));
}

fn split_append<T: Element>(case: Case) {
    let len = case.len;
    against_vec!(case, PARITY, V => Side::reuse(
        || V::from(random::<T>(len, 0)),
        |vec| {
            let mut tail = vec.split_off(len / 3);
            vec.append(black_box(&mut tail));
        },
        |vec| digest(vec),
    ));
}

fn drain<T: Element>(case: Case) {
    let len = case.len;
    against_vec!(case, PARITY, V => Side::fresh(
        len,
        |seed| (V::from(random::<T>(len, seed)), 0),
        |(vec, sum)| {
            let drained = vec.drain(len / 4..len * 3 / 4).fold(0, |sum, item| sum ^ item.key());
            *sum = std::mem::take(vec).into_iter().fold(drained, |sum, item| sum ^ item.key());
        },
        |(_, sum)| *sum,
    ));
}

fn dedup<T: Element>(case: Case) {
    let len = case.len;
    let runs = |seed| random::<u64>(len, seed).into_iter().map(|key| T::new(key % 3));
    against_vec!(case, PARITY, V => Side::fresh(
        len,
        |seed| runs(seed).collect::<V<T>>(),
        |vec| vec.dedup(),
        |vec| digest(vec),
    ));
}

fn retain<T: Element>(case: Case, target: f64) {
    let len = case.len;
    against_vec!(case, target, V => Side::fresh(
        len,
        |seed| V::from(random::<T>(len, seed)),
        |vec| vec.retain(|element| element.key() % 2 == 0),
        |vec| digest(vec),
    ));
}

fn retain_share<T: Element>(case: Case, percent: u64, target: f64) {
    let (len, limit) = (case.len, black_box(percent));
    let percentiles = |seed| random::<u64>(len, seed).into_iter().map(|key| T::new(key % 100));
    against_vec!(case, target, V => Side::fresh(
        len,
        |seed| percentiles(seed).collect::<V<T>>(),
        |vec| vec.retain(|element| element.key() < limit),
        |vec| digest(vec),
    ));
}
