//! Runs operations on two deques and on `VecDeque`s of keys, and compares them after each.

use std::any::type_name;
use std::collections::VecDeque;

use relocate_containers::RelocDeque;
use relocate_containers::allocator::Global;

use super::{Choices, LONGEST, Supply, assert_between, seeded_bytes};
use crate::{Element, fuse, keys, ledger};

/// One operation on [`Rings`]. It updates the model first, then the deques.
pub type Operation<T, A> = fn(&mut Rings<T, A>, &mut Choices);

/// The deque under test, a second one to trade elements with, and what each should hold.
pub struct Rings<T, A: Supply = Global> {
    pub(super) deque: RelocDeque<T, A>,
    pub(super) model: VecDeque<u32>,
    pub(super) other: RelocDeque<T>,
    pub(super) other_model: VecDeque<u32>,
    last_key: u32,
}

/// A deque with this capacity whose front is at slot `head`, and that holds an element for each key.
pub fn ring<T: Element, A: Supply>(
    capacity: usize,
    head: usize,
    keys: impl IntoIterator<Item = u32>,
) -> RelocDeque<T, A> {
    let mut deque = RelocDeque::with_capacity_in(capacity, A::get());
    for _ in 0..head {
        deque.push_back(T::unpinned(0));
        deque.erase_front();
    }
    deque.emplace_all(keys.into_iter().map(T::new));
    deque
}

impl<T: Element, A: Supply> Rings<T, A> {
    fn new(choices: &mut Choices) -> Self {
        let (deque, other) = (RelocDeque::new_in(A::get()), RelocDeque::new());
        let (model, other_model) = Default::default();
        let mut this = Self { deque, model, other, other_model, last_key: 0 };
        let capacity = choices.up_to(LONGEST.min(20));
        this.model = this.fresh_keys(choices.up_to(capacity)).into();
        this.deque = ring(capacity, choices.up_to(capacity), this.model.clone());
        this.other_model = this.fresh_keys(choices.up_to(4)).into();
        this.other = ring(4, choices.up_to(3), this.other_model.clone());
        this
    }

    /// Runs seeded sequences of `operations`, and then each with a panic at each of its calls.
    pub fn check(operations: &[Operation<T, A>]) {
        if cfg!(miri) {
            // Each operation once. The elements differ in their seeds, and so cover more.
            let bytes = seeded_bytes(type_name::<(T, A)>().bytes().map(u64::from).sum(), 200);
            let mut choices = Choices(&bytes);
            let mut rings = Self::new(&mut choices);
            for &operation in operations {
                if rings.model.len() < 3 {
                    rings.step(Self::refill, &mut choices, usize::MAX);
                }
                let panic_at = choices.panic_at();
                rings.step(operation, &mut choices, panic_at);
            }
            return;
        }
        let mut panics = 0;
        for seed in 0..40 {
            Self::run(operations, &seeded_bytes(seed, 600 + seed as usize));
            let bytes = seeded_bytes(seed, 32);
            for &operation in operations {
                let completes = |&panic_at: &usize| {
                    let mut choices = Choices(&bytes);
                    Self::new(&mut choices).step(operation, &mut choices, panic_at)
                };
                panics += (0..).find(completes).expect("the calls are finite");
            }
        }
        assert!(panics > 0, "no panic was injected");
    }

    /// Runs operations until the bytes end, with a panic injected into some of them.
    pub fn run(operations: &[Operation<T, A>], bytes: &[u8]) {
        let mut choices = Choices(bytes);
        let mut rings = Self::new(&mut choices);
        while !choices.0.is_empty() {
            let operation = operations[choices.up_to(operations.len() - 1)];
            let panic_at = choices.panic_at();
            rings.step(operation, &mut choices, panic_at);
            if rings.model.len().max(rings.other_model.len()) > LONGEST {
                rings.step(Self::cut_back, &mut choices, usize::MAX);
            }
        }
        fuse::with_panic_at(bytes.len() % 4, || drop(rings));
        ledger::assert_all_dropped();
    }

    /// Returns whether the operation ran to its end.
    fn step(&mut self, operation: Operation<T, A>, choices: &mut Choices, panic_at: usize) -> bool {
        let models = |this: &Self| [&this.model, &this.other_model].map(|it| Vec::from(it.clone()));
        let before = models(self);
        let completed = fuse::with_panic_at(panic_at, || operation(self, choices)).is_some();
        self.deque.iter_pin().for_each(T::touch);
        let (actual, intended) = ([keys(&self.deque), keys(&self.other)], models(self));
        if completed {
            assert_eq!(actual, intended);
        } else {
            assert_between(&before.concat(), &actual.concat(), &intended.concat());
        }
        if std::mem::needs_drop::<T>() {
            assert_eq!(ledger::live(), self.deque.len() + self.other.len(), "leaked or duplicated");
        }
        assert!(self.deque.len() <= self.deque.capacity());
        [self.model, self.other_model] = actual.map(VecDeque::from);
        completed
    }

    fn refill(&mut self, _: &mut Choices) {
        for key in self.fresh_keys(3) {
            self.model.push_front(key);
            self.deque.emplace_front(T::new(key));
        }
    }

    fn cut_back(&mut self, _: &mut Choices) {
        self.model.truncate(LONGEST);
        self.deque.truncate(LONGEST);
        self.other_model.truncate(3);
        self.other.truncate(3);
    }

    pub(super) fn fresh_keys(&mut self, count: usize) -> Vec<u32> {
        let first = self.last_key + 1;
        self.last_key += count as u32;
        (first..=self.last_key).map(|key| if size_of::<T>() == 0 { 0 } else { key }).collect()
    }
}
