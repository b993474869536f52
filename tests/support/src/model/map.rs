//! Runs operations on two `RelocMap`s and on two `BTreeMap`s of numbers, and compares them.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash, Hasher};
use std::mem::needs_drop;

use relocate_containers::RelocMap;
use relocate_containers::map::Query;

use super::map_operations::operations;
use super::{Choices, Supply, seeded_bytes};
use crate::{Aligned, Bare, Element, Empty, Node, Owner, Plain, SelfRef, fuse, ledger, sized};

/// An element that can be a key. Hashing and comparing it may panic.
pub trait Key: Element + Hash {}

macro_rules! keys {
    ($($type:ty),*) => {$(
        impl Key for $type {}

        impl Hash for $type {
            fn hash<H: Hasher>(&self, state: &mut H) {
                Query::<Self>::hash_as_key(&Id(self.key()), state);
            }
        }
    )*};
}

keys!(Plain, Owner, SelfRef, Bare, Node, Aligned, Empty);

/// Finds the element with this key, without building one.
#[derive(Debug)]
pub struct Id(pub u32);

impl<K: Key> Query<K> for Id {
    fn hash_as_key<H: Hasher>(&self, state: &mut H) {
        fuse::tick();
        state.write_u32(self.0);
    }

    fn matches(&self, key: &K) -> bool {
        fuse::tick();
        self.0 == key.key()
    }
}

/// A hasher that packs small keys into runs and lets them collide, so that lookups compare several
/// and erasing leaves marks. The number shifts the runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Crowded(pub u64);

impl BuildHasher for Crowded {
    type Hasher = Self;

    fn build_hasher(&self) -> Self {
        *self
    }
}

impl Hasher for Crowded {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.iter().copied().map(u64::from).sum::<u64>();
    }

    fn finish(&self) -> u64 {
        (self.0 / 2) | ((self.0 % 5) << 60)
    }
}

pub(super) type Model = BTreeMap<u32, u32>;

/// One operation on [`Maps`]. It updates the models first, then the maps.
pub(super) type Operation<K, V, A> = fn(&mut Maps<K, V, A>, &mut Choices);

/// The map under test, a second one to trade entries with, and what each should hold.
pub struct Maps<K, V, A: Supply> {
    pub(super) map: RelocMap<K, V, Crowded, A>,
    pub(super) model: Model,
    pub(super) other: RelocMap<K, V, Crowded, A>,
    pub(super) other_model: Model,
    /// Whether a panic in this operation may leave `map` empty.
    pub(super) starts_over: bool,
    last_value: u32,
}

const KEYS: usize = sized(64, 12);

impl<K: Key, V: Element, A: Supply> Maps<K, V, A> {
    fn new() -> Self {
        let [map, other] = [0, 7].map(|shift| RelocMap::with_hasher_in(Crowded(shift), A::get()));
        let (model, other_model) = Default::default();
        Self { map, model, other, other_model, starts_over: false, last_value: 0 }
    }

    /// Runs seeded sequences of operations, and then each with a panic at each of its calls.
    pub fn check() {
        if cfg!(miri) {
            return Self::run_each();
        }
        let mut panics = 0;
        for seed in 0..24 {
            Self::run(&seeded_bytes(seed, 1000 + seed as usize));
        }
        for seed in 0..6 {
            for operation in operations() {
                panics += Self::panic_at_every_call(operation, &seeded_bytes(seed, 200));
            }
        }
        assert!(panics > 0, "no panic was injected");
    }

    /// Runs operations until the bytes end, with a panic injected into some of them.
    pub fn run(bytes: &[u8]) {
        let (mut maps, mut choices, operations) = (Self::new(), Choices(bytes), operations());
        while !choices.0.is_empty() {
            let operation = operations[choices.up_to(operations.len() - 1)];
            let panic_at = choices.panic_at();
            maps.step(operation, &mut choices, panic_at);
        }
        fuse::with_panic_at(bytes.len() % 4, || drop(maps));
        ledger::assert_all_dropped();
    }

    /// Runs each operation once. The elements differ in their seeds, and so cover more.
    fn run_each() {
        let seed = std::any::type_name::<(K, V, A)>().bytes().map(u64::from).sum();
        let bytes = seeded_bytes(seed, 400);
        let (mut maps, mut choices) = (Self::new(), Choices(&bytes));
        for operation in operations() {
            if maps.model.len() < 2 {
                maps.fill(3, &mut choices);
            }
            let panic_at = choices.panic_at();
            maps.step(operation, &mut choices, panic_at);
        }
        drop(maps);
        ledger::assert_all_dropped();
    }

    /// Runs `operation` again and again from the same state, with a panic at each of its calls
    /// into user code in turn. Returns how many there were.
    fn panic_at_every_call(operation: Operation<K, V, A>, bytes: &[u8]) -> usize {
        let completes = |&panic_at: &usize| {
            let (mut maps, mut choices) = (Self::new(), Choices(bytes));
            maps.fill(choices.up_to(7), &mut choices);
            maps.swap();
            // These fill a table, so that the next new key moves every entry.
            maps.fill([3, 7, 14][choices.up_to(2)], &mut choices);
            maps.step(operation, &mut choices, panic_at)
        };
        (0..).find(completes).expect("the calls are finite")
    }

    /// Returns whether the operation ran to its end.
    fn step(&mut self, operation: Operation<K, V, A>, choices: &mut Choices, at: usize) -> bool {
        let mut before = [self.model.clone(), self.other_model.clone()];
        let completed = fuse::with_panic_at(at, || operation(self, choices)).is_some();
        let actual = [&mut self.map, &mut self.other].map(contents);
        let intended = [self.model.clone(), self.other_model.clone()];
        if std::mem::take(&mut self.starts_over) && actual[0].is_empty() {
            before[0].clear();
        }
        if completed {
            assert_eq!(actual, intended);
        } else {
            (0..2).for_each(|nth| assert_between(&before[nth], &actual[nth], &intended[nth]));
        }
        let per_entry = usize::from(needs_drop::<K>()) + usize::from(needs_drop::<V>());
        let entries = self.map.len() + self.other.len();
        assert_eq!(ledger::live(), entries * per_entry, "leaked or duplicated");
        [self.model, self.other_model] = actual;
        completed
    }

    /// Adds keys from a chosen one on.
    fn fill(&mut self, count: usize, choices: &mut Choices) {
        for (key, value) in self.run_of_entries(count, choices) {
            self.model.insert(key, value);
            self.map.emplace_pair(K::new(key), V::new(value));
        }
    }

    pub(super) fn swap(&mut self) {
        std::mem::swap(&mut self.map, &mut self.other);
        std::mem::swap(&mut self.model, &mut self.other_model);
    }

    /// A key that is in the map about half of the time.
    pub(super) fn key(&self, choices: &mut Choices) -> u32 {
        let present = self.model.keys().nth(choices.up_to(2 * self.model.len())).copied();
        stored::<K>(present.unwrap_or_else(|| choices.up_to(KEYS - 1) as u32))
    }

    /// A chosen key, and a new value.
    pub(super) fn entry(&mut self, choices: &mut Choices) -> (u32, u32) {
        (self.key(choices), self.value())
    }

    pub(super) fn run_of_entries(&mut self, count: usize, choices: &mut Choices) -> Model {
        let first = choices.up_to(KEYS - 1);
        (first..first + count).map(|key| (stored::<K>((key % KEYS) as u32), self.value())).collect()
    }

    fn value(&mut self) -> u32 {
        self.last_value += 1;
        stored::<V>(self.last_value)
    }
}

/// The number that an element gives back.
fn stored<T>(number: u32) -> u32 {
    if size_of::<T>() == 0 { 0 } else { number }
}

/// What a map holds. Each entry must be intact, come up once, and be found where it is.
fn contents<K: Key, V: Element, A: Supply>(map: &mut RelocMap<K, V, Crowded, A>) -> Model {
    map.values_pin().for_each(V::touch);
    for (key, value) in &*map {
        assert!(std::ptr::eq(&map[&Id(key.key())], value));
    }
    let model: Model = map.iter().map(|(key, value)| (key.key(), value.key())).collect();
    assert!(model.len() == map.len() && map.len() <= map.capacity());
    model
}

/// After a panic, each key has the value that it had or the one that it was meant to get.
fn assert_between(before: &Model, actual: &Model, intended: &Model) {
    for key in before.keys().chain(actual.keys()) {
        assert!(
            [before.get(key), intended.get(key)].contains(&actual.get(key)),
            "going from {before:?} to {intended:?} stopped at {actual:?}"
        );
    }
}
