//! Runs operations on a vector and on a plain `Vec` of keys, and compares the two.
//!
//! The operations are decoded from bytes, so that seeded tests and the fuzzer share them. The
//! binary must install [`Watched`](crate::allocator::Watched).

pub mod boxes;
pub mod columns;
pub mod deque;
mod deque_operations;
mod deque_unpin_operations;
pub mod map;
mod map_operations;
mod operations;
mod reorder;
pub mod slab;
mod unpin_operations;

use std::any::type_name;
use std::pin::Pin;

use relocate_containers::allocator::{Allocator, Global};
use relocate_containers::prelude::*;
use relocate_containers::storage::{Fixed, Heap, Reserve, Small};
use relocate_containers::{SmallVec, Vector};

use crate::{Element, fuse, keys, ledger};

/// A stream of decisions. Once the bytes run out, every decision is zero.
#[derive(Clone, Debug)]
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    /// A number in `0..=max`, for a `max` below 256.
    pub fn up_to(&mut self, max: usize) -> usize {
        let (&byte, rest) = self.0.split_first().unwrap_or((&0, &[]));
        self.0 = rest;
        usize::from(byte) % (max + 1)
    }

    /// Yes or no.
    pub fn flip(&mut self) -> bool {
        self.up_to(1) == 1
    }

    /// Where to inject a panic into the next operation, which is mostly nowhere.
    pub fn panic_at(&mut self) -> usize {
        match self.up_to(7) {
            0 => self.up_to(2),
            1 => self.up_to(15),
            _ => usize::MAX,
        }
    }

    /// A range within `0..len`.
    pub fn range(&mut self, len: usize) -> std::ops::Range<usize> {
        let start = self.up_to(len);
        start..start + self.up_to(len - start)
    }
}

/// Bytes to make [`Choices`] from.
pub fn seeded_bytes(seed: u64, count: usize) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| rng.u8(..)).collect()
}

/// A storage to test.
pub trait Subject<T>: Reserve<T> {
    /// A new vector.
    fn empty() -> Vector<T, Self>;
}

/// An allocator to test a `RelocVec` with. It must refuse whenever the global allocator does.
pub trait Supply: Allocator {
    /// The allocator for a new vector.
    fn get() -> Self;
}

impl Supply for Global {
    fn get() -> Self {
        Self
    }
}

impl<T: Element, A: Supply> Subject<T> for Heap<T, A> {
    fn empty() -> Vector<T, Self> {
        Vector::new_in(A::get())
    }
}

impl<T, const N: usize> Subject<T> for Fixed<T, N> {
    fn empty() -> Vector<T, Self> {
        Vector::default()
    }
}

impl<T: Element, const N: usize> Subject<T> for Small<T, N> {
    fn empty() -> Vector<T, Self> {
        Vector::default()
    }
}

/// One operation on a [`Pair`]. It updates the model first, then the vectors.
pub type Operation<T, S> = fn(&mut Pair<T, S>, &mut Choices);

/// The vector under test, a second one to trade elements with, and what each should hold.
pub struct Pair<T, S: Subject<T>> {
    vec: Pin<Box<Vector<T, S>>>,
    model: Vec<u32>,
    other: Pin<Box<SmallVec<T, 3>>>,
    other_model: Vec<u32>,
    /// The capacity of a `FixedVec`.
    fixed: Option<usize>,
    last_key: u32,
}

/// Keeps unbounded vectors short, so that every index can be chosen.
const LONGEST: usize = if cfg!(miri) { 12 } else { 40 };

impl<T: Element, S: Subject<T>> Pair<T, S> {
    fn new() -> Self {
        let mut vec = Box::pin(S::empty());
        let fixed = match vec.try_reserve(usize::MAX) {
            Err(relocate_containers::ReserveError::Full { capacity }) => Some(capacity),
            _ => None,
        };
        let other = Box::pin(SmallVec::new());
        Self { vec, model: Vec::new(), other, other_model: Vec::new(), fixed, last_key: 0 }
    }

    /// Runs seeded sequences of `operations`, and then each with a panic at each of its calls.
    pub fn check(operations: &[Operation<T, S>]) {
        if cfg!(miri) {
            // Each operation once. The vectors and elements differ in their seeds, and so cover more.
            let seed = type_name::<(T, S)>().bytes().map(u64::from).sum();
            return Self::run_each(operations, &seeded_bytes(seed, 200));
        }
        let mut panics = 0;
        for seed in 0..40 {
            Self::run(operations, &seeded_bytes(seed, 600 + seed as usize));
            for &operation in operations {
                panics += Self::panic_at_every_call(operation, &seeded_bytes(seed, 32));
            }
        }
        assert!(panics > 0, "no panic was injected");
    }

    /// Runs operations until the bytes end, with a panic injected into some of them.
    pub fn run(operations: &[Operation<T, S>], bytes: &[u8]) {
        let (mut pair, mut choices) = (Self::new(), Choices(bytes));
        while !choices.0.is_empty() {
            let operation = operations[choices.up_to(operations.len() - 1)];
            let panic_at = choices.panic_at();
            pair.step(operation, &mut choices, panic_at);
        }
        fuse::with_panic_at(bytes.len() % 4, || drop(pair));
        ledger::assert_all_dropped();
    }

    /// Runs each operation once, in order, with a panic injected into some of them.
    fn run_each(operations: &[Operation<T, S>], bytes: &[u8]) {
        let (mut pair, mut choices) = (Self::new(), Choices(bytes));
        for &operation in operations {
            if pair.model.len() < 3 {
                pair.fill(&mut choices);
            }
            let panic_at = choices.panic_at();
            pair.step(operation, &mut choices, panic_at);
        }
        drop(pair);
        ledger::assert_all_dropped();
    }

    /// Runs `operation` again and again from the same state, with a panic at each of its calls
    /// into user code in turn. Returns how many there were.
    fn panic_at_every_call(operation: Operation<T, S>, bytes: &[u8]) -> usize {
        let completes = |&panic_at: &usize| {
            let (mut pair, mut choices) = (Self::new(), Choices(bytes));
            pair.fill(&mut choices);
            pair.step(operation, &mut choices, panic_at)
        };
        (0..).find(completes).expect("the calls are finite")
    }

    /// Returns whether the operation ran to its end.
    fn step(&mut self, operation: Operation<T, S>, choices: &mut Choices, panic_at: usize) -> bool {
        let before = [self.model.clone(), self.other_model.clone()];
        let completed = fuse::with_panic_at(panic_at, || operation(self, choices)).is_some();
        self.vec.iter_pin().for_each(T::touch);
        let actual = [keys(&*self.vec), keys(&*self.other)];
        let intended = [self.model.clone(), self.other_model.clone()];
        if completed {
            assert_eq!(actual, intended);
        } else {
            assert_between(&before.concat(), &actual.concat(), &intended.concat());
        }
        if std::mem::needs_drop::<T>() {
            assert_eq!(ledger::live(), self.vec.len() + self.other.len(), "leaked or duplicated");
        }
        assert!(self.vec.len() <= self.vec.capacity() && self.vec.as_ptr().is_aligned());
        [self.model, self.other_model] = actual;
        completed
    }

    /// How many more elements a method that cannot report failure may add.
    fn room(&self) -> usize {
        self.fixed.unwrap_or(LONGEST).saturating_sub(self.model.len())
    }

    fn fresh_keys(&mut self, count: usize) -> Vec<u32> {
        let first = self.last_key + 1;
        self.last_key += count as u32;
        (first..=self.last_key).map(|key| if size_of::<T>() == 0 { 0 } else { key }).collect()
    }
}

/// After a panic, an operation may be half done, but it must not have lost an element that it
/// meant to keep, nor made up one that it never meant to add.
fn assert_between(before: &[u32], actual: &[u32], intended: &[u32]) {
    for key in before.iter().chain(actual) {
        let count = |keys: &[u32]| keys.iter().filter(|other| *other == key).count();
        let (least, most) =
            (count(before).min(count(intended)), count(before).max(count(intended)));
        assert!(
            (least..=most).contains(&count(actual)),
            "going from {before:?} to {intended:?} stopped at {actual:?}"
        );
    }
}
