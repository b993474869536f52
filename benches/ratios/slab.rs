//! `RelocSlab` against `slotmap` and `slab`: of boxes for self-referential values, and plain for
//! trivial ones.

use std::pin::Pin;

use relocate_containers::RelocSlab;
use relocate_core::prelude::*;
use slab::Slab;
use slotmap::{DefaultKey, DenseSlotMap, SlotMap};

use crate::cursors::Cursor;
use crate::harness::{Side, Suite};
use crate::trivial::{Element, PARITY, Record, random};

type Boxed = Pin<Box<Cursor>>;

macro_rules! workloads {
    ($suite:ident, $len:ident: $($name:literal $work:ident $target:expr),*) => {$(
        $suite.add(concat!("slab of cursors: ", $name), $len, |case| {
            let len = case.len;
            case.peer("SlotMap of boxes", $target, $work::<SlotMap<DefaultKey, Boxed>>(len))
                .peer("DenseSlotMap of boxes", $target, $work::<DenseSlotMap<_, Boxed>>(len))
                .peer("Slab of boxes", $target, $work::<Slab<Boxed>>(len))
                .run($work::<RelocSlab<Cursor>>(len));
        });
        $suite.add(concat!("slab of 32 bytes: ", $name), $len, |case| {
            let len = case.len;
            case.peer("DenseSlotMap", PARITY, $work::<DenseSlotMap<_, Record<4>>>(len))
                .run($work::<RelocSlab<Record<4>>>(len));
        });
    )*};
}

pub(crate) fn register(suite: &mut Suite) {
    for len in [1_300, 1_300_000] {
        workloads!(suite, len: "erase and insert" churn 2.0, "scan" scan 2.0, "find" find None);
    }
}

/// What the workloads ask of a table.
trait Table: Default + 'static {
    type Key: Copy;

    fn add(&mut self, seed: u64) -> Self::Key;
    fn discard(&mut self, key: Self::Key);
    fn read(&self, key: Self::Key) -> u64;
    fn sum(&self) -> u64;
}

macro_rules! tables {
    ($($table:ty, $key:ty: $add:ident($make:expr), $discard:ident, $read:expr, $values:expr;)*) => {$(
        impl Table for $table {
            type Key = $key;

            #[inline]
            fn add(&mut self, seed: u64) -> $key {
                self.$add($make(seed))
            }

            #[inline]
            fn discard(&mut self, key: $key) {
                self.$discard(key);
            }

            #[inline]
            fn read(&self, key: $key) -> u64 {
                $read(&self[key])
            }

            #[inline]
            fn sum(&self) -> u64 {
                $values(self).fold(0, |sum, value| sum.wrapping_add($read(value)))
            }
        }
    )*};
}

fn boxed(seed: u64) -> Boxed {
    Box::emplace(Cursor::new(seed))
}

fn slab_values<T>(slab: &Slab<T>) -> impl Iterator<Item = &T> {
    slab.iter().map(|(_, value)| value)
}

type Key = relocate_containers::slab::Key;

tables! {
    RelocSlab<Cursor>, Key: emplace(Cursor::new), erase, Cursor::read, Self::values;
    SlotMap<DefaultKey, Boxed>, DefaultKey: insert(boxed), remove, Cursor::read, Self::values;
    DenseSlotMap<DefaultKey, Boxed>, DefaultKey: insert(boxed), remove, Cursor::read, Self::values;
    Slab<Boxed>, usize: insert(boxed), remove, Cursor::read, slab_values;
    RelocSlab<Record<4>>, Key: insert(Record::new), remove, Record::key, Self::values;
    DenseSlotMap<DefaultKey, Record<4>>, DefaultKey: insert(Record::new), remove, Record::key, Self::values;
}

/// A table in use, with its keys in random order.
struct Used<T: Table> {
    table: T,
    keys: Vec<T::Key>,
    sum: u64,
}

impl<T: Table> Used<T> {
    /// Every value has been replaced once, in random order, as in a table that has run for a while.
    fn new(len: usize) -> Self {
        let (mut table, mut rng) = (T::default(), fastrand::Rng::with_seed(1));
        let mut keys: Vec<_> = random(len, 0).into_iter().map(|seed| table.add(seed)).collect();
        rng.shuffle(&mut keys);
        for batch in keys.chunks_mut(len / 10) {
            batch.iter().for_each(|&key| table.discard(key));
            batch.fill_with(|| table.add(rng.u64(..)));
        }
        rng.shuffle(&mut keys);
        Self { table, keys, sum: 0 }
    }
}

/// Replaces each value once, in random order.
fn churn<T: Table>(len: usize) -> Side<'static> {
    Side::reuse(
        move || Used::<T>::new(len),
        |Used { table, keys, .. }| {
            for (key, seed) in keys.iter_mut().zip(0..) {
                table.discard(*key);
                *key = table.add(seed);
            }
        },
        |used| used.table.sum(),
    )
}

fn scan<T: Table>(len: usize) -> Side<'static> {
    Side::reuse(move || Used::<T>::new(len), |used| used.sum = used.table.sum(), |used| used.sum)
}

fn find<T: Table>(len: usize) -> Side<'static> {
    Side::reuse(
        move || Used::<T>::new(len),
        |Used { table, keys, sum }| {
            *sum = keys.iter().map(|&key| table.read(key)).fold(0, u64::wrapping_add);
        },
        |used| used.sum,
    )
}
