//! The three vectors, through the pinned extension traits, against `Vec`, `arrayvec` and `smallvec`.

use std::hint::black_box;
use std::mem;
use std::pin::{Pin, pin};

use arrayvec::ArrayVec;
use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec, SmallVec, Vector};
use relocate_core::{Emplace, Relocatable, emplace};

use super::compare::Input::{Fresh, Same, Unordered};
use super::compare::{Subject, Table, compare, ours, theirs};
use super::elements::Keyed;
use super::peers::{Append, LikeVec, Smallvec};
use crate::harness::Suite;

/// The slots in a `FixedVec`, and the inline ones in a `SmallVec`.
pub(super) const FIXED: usize = 12;
pub(super) const SMALL: usize = 6;

/// What every vector does with every element. `$V` is the vector, and `T` its element.
macro_rules! common {
    ($V:ty, $side:ident) => {
        vec![
            ("push, drop", Same, |_, _, keys| {
                let mut vec = $side!(pin!(<$V>::default()), <$V>::new());
                for &key in keys {
                    $side!(_ = vec.emplace(T::init(key)), vec.push(T::value(key)));
                }
                black_box(&vec[..]);
            }),
            ("collect, drop", Same, |_, _, keys| {
                black_box(&keys.iter().map(|&key| T::value(key)).collect::<$V>()[..]);
            }),
            ("clone, drop", Same, |vec, _, _| _ = black_box(&<$V>::clone(vec)[..])),
            ("iterate", Same, |vec, _, _| {
                black_box(vec.iter().fold(0, |sum, element| sum ^ element.key()));
            }),
            ("iter_pin", Same, |vec, _, _| {
                $side!(vec.iter_pin(), vec.iter_mut()).for_each(|element| _ = black_box(element));
            }),
            ("get_pin", Same, |vec, _, keys| {
                for &key in keys {
                    let index = ((u64::from(key) * keys.len() as u64) >> 32) as usize;
                    black_box($side!(vec.get_pin(index), vec.get_mut(index)).map(|it| it.key()));
                }
            }),
            ("clear, extend", Same, |vec, _, keys| {
                vec.clear();
                vec.extend(keys.iter().map(|&key| T::value(key)));
            }),
            ("clear, extend from a filter", Same, |vec, _, keys| {
                vec.clear();
                vec.extend(keys.iter().filter(|&&key| key > 9_999).map(|&key| T::value(key)));
            }),
            ("clear, emplace_all", Same, |vec, _, keys| {
                vec.clear();
                $side!(
                    vec.emplace_all(keys.iter().map(|&key| T::init(key))),
                    vec.extend(keys.iter().map(|&key| T::value(key))),
                );
            }),
            ("clear, extend_from_slice", Same, |vec, other, _| {
                other.clear();
                $side!(other.extend_from_slice(vec), other.extend_by_clones(vec));
            }),
            ("clear, try_push", Same, |vec, _, keys| {
                vec.clear();
                for &key in keys {
                    assert!($side!(
                        vec.try_emplace(T::init(key)).is_ok(),
                        vec.push_if_room(T::value(key)),
                    ));
                }
            }),
            ("truncate, resize", Same, |vec, _, keys| {
                vec.truncate(keys.len() / 3);
                black_box(vec).resize(keys.len(), T::value(7));
            }),
            ("insert, erase", Same, |vec, _, keys| {
                let (at, from) = (keys.len() / 3, keys.len() / 2);
                $side!(_ = vec.emplace_at(at, T::init(7)), vec.insert(at, T::value(7)));
                $side!(black_box(vec).erase(from..=from), _ = black_box(vec).remove(from));
            }),
            ("erase a range, resize_with", Same, |vec, _, keys| {
                let range = keys.len() / 5..keys.len() / 2;
                $side!(vec.erase(range), _ = vec.drain(range));
                black_box(vec).resize_with(keys.len(), || T::value(7));
            }),
            ("swap_erase, push", Same, |vec, _, keys| {
                for (index, &key) in keys.iter().enumerate() {
                    $side!(vec.swap_erase(index), _ = vec.swap_remove(index));
                    $side!(_ = vec.emplace(T::init(key)), vec.push(T::value(key)));
                }
            }),
            ("take to another, and back", Same, |vec, other, keys| {
                if let Some(last) = keys.len().checked_sub(1) {
                    $side!(_ = other.emplace(vec.take(last / 2)), other.push(vec.remove(last / 2)));
                    let other = black_box(other);
                    $side!(_ = vec.emplace(other.swap_take(0)), vec.push(other.swap_remove(0)));
                }
            }),
            ("take_tail, append", Same, |vec, _, keys| {
                let at = keys.len() / 3;
                $side!(
                    {
                        emplace!(let mut tail = vec.take_tail(at));
                        vec.append(black_box(&mut tail));
                    },
                    {
                        let mut tail = vec.split_off(at);
                        vec.append(black_box(&mut tail));
                    },
                );
            }),
            ("take_all, drop", Fresh, |vec, _, _| {
                $side!(
                    {
                        emplace!(let all = vec.take_all());
                        black_box(&all[..]);
                    },
                    _ = black_box(&mem::take(&mut **vec)[..]),
                );
            }),
            ("retain", Fresh, |vec, _, _| vec.retain(|element| element.key() % 2 == 0)),
            ("dedup", Fresh, |vec, _, _| vec.dedup_by_key(|element| element.key() % 3)),
        ]
    };
}

macro_rules! growing {
    ($V:ty, $side:ident) => {
        vec![("reserve, shrink_to_fit", Same, |vec, _, keys| {
            vec.reserve(keys.len() / 2 + 9);
            black_box(vec).shrink_to_fit();
        })]
    };
}

macro_rules! reordering {
    ($V:ty, $side:ident) => {
        vec![
            ("swap", Same, |vec, _, keys| (0..keys.len()).for_each(|n| vec.swap(n, n / 3))),
            ("rotate", Same, |vec, _, keys| vec.rotate_left(keys.len() * 2 / 7)),
            ("reverse", Same, |vec, _, _| vec.reverse()),
            ("partition", Unordered, |vec, _, _| {
                let even = |element: &T| element.key() % 2 == 0;
                black_box($side!(vec.partition(even), itertools::partition(&mut vec[..], even)));
            }),
            ("select", Unordered, |vec, _, keys| {
                if !keys.is_empty() {
                    vec.select_nth_unstable_by_key(keys.len() / 4, T::key);
                }
            }),
            ("sort_unstable", Fresh, |vec, _, _| vec.sort_unstable_by_key(T::key)),
            ("stable sort", Fresh, |vec, _, _| vec.sort_by_key(T::key)),
            ("sort_by_cached_key", Fresh, |vec, _, _| vec.sort_by_cached_key(T::key)),
        ]
    };
}

/// What needs `Unpin` elements.
macro_rules! by_value {
    ($V:ty, $side:ident) => {
        vec![
            ("pop all", Fresh, |vec, _, _| {
                while let Some(last) = vec.pop() {
                    black_box(last.key());
                }
            }),
            ("insert, remove", Same, |vec, _, keys| {
                vec.insert(keys.len() / 3, T::value(7));
                black_box(black_box(vec).remove(keys.len() / 2));
            }),
            ("swap_remove, push", Same, |vec, _, keys| {
                for index in 0..keys.len() {
                    let removed = vec.swap_remove(index);
                    vec.push(removed);
                }
            }),
            ("drain", Fresh, |vec, _, keys| {
                let drained = vec.drain(keys.len() / 4..keys.len() * 3 / 4);
                black_box(drained.fold(0, |sum, element| sum ^ element.key()));
            }),
            ("into_iter", Fresh, |vec, _, _| {
                let all = mem::take::<$V>(vec).into_iter();
                black_box(all.fold(0, |sum, element| sum ^ element.key()));
            }),
        ]
    };
}

type Pinned<V> = Pin<Box<V>>;

/// The inline vectors are not meant to be long, so they take these lengths instead.
fn inline_lengths(lengths: &[usize]) -> ([usize; 1], [usize; 1]) {
    ([lengths[0] + 4], [3 * lengths[0] + 1])
}

/// Compares `$Ours` with `$Peer`, of `$Element`, at the operations of the macro `$table`.
macro_rules! versus {
    ($args:expr, $table:ident, $Ours:ty, $Peer:ty, $Element:ident) => {{
        fn peer<T: Keyed>() -> Table<Box<$Peer>> {
            $table!($Peer, theirs)
        }
        let (suite, element, lengths) = $args;
        let ours: Table<Pinned<$Ours>> = $table!($Ours, ours);
        compare(suite, element, lengths, (ours, peer::<$Element>()));
    }};
}

/// Our vectors of `T` against the usual ones of `Peer`.
pub(super) fn register<T, Peer>(suite: &mut Suite, element: &str, lengths: &[usize])
where
    T: Keyed + Relocatable,
    Peer: Keyed,
{
    let (fixed, small) = &inline_lengths(lengths);
    versus!((&mut *suite, element, lengths), common, RelocVec<T>, Vec<T>, Peer);
    versus!((&mut *suite, element, fixed), common, FixedVec<T, FIXED>, ArrayVec<T, FIXED>, Peer);
    versus!((&mut *suite, element, small), common, SmallVec<T, SMALL>, Smallvec<T>, Peer);
    versus!((&mut *suite, element, lengths), growing, RelocVec<T>, Vec<T>, Peer);
    versus!((&mut *suite, element, small), growing, SmallVec<T, SMALL>, Smallvec<T>, Peer);
    // The inline vectors reorder by the same code.
    let lengths: Vec<_> = lengths.iter().map(|&len| len.min(1_000_000)).collect();
    versus!((suite, element, &lengths), reordering, RelocVec<T>, Vec<T>, Peer);
}

pub(super) fn register_by_value<T>(suite: &mut Suite, element: &str, lengths: &[usize])
where
    T: Keyed + Relocatable + Unpin,
{
    let (fixed, small) = &inline_lengths(lengths);
    versus!((&mut *suite, element, lengths), by_value, RelocVec<T>, Vec<T>, T);
    versus!((&mut *suite, element, fixed), by_value, FixedVec<T, FIXED>, ArrayVec<T, FIXED>, T);
    versus!((suite, element, small), by_value, SmallVec<T, SMALL>, Smallvec<T>, T);
}

macro_rules! subjects {
    ($($name:literal: $V:ty),*) => {$(
        impl<T: Keyed + Relocatable> Subject for Pinned<$V> {
            const NAME: &str = $name;

            fn filled(keys: &[u32]) -> Self {
                let mut vec = Box::emplace(Vector::new_in_place());
                vec.emplace_all(keys.iter().map(|&key| T::init(key)));
                vec
            }

            fn keys(&self) -> Vec<u32> {
                self.iter().map(T::key).collect()
            }
        }
    )*};
}

subjects!("RelocVec": RelocVec<T>, "FixedVec": FixedVec<T, FIXED>, "SmallVec": SmallVec<T, SMALL>);
