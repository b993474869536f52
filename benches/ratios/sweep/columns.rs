//! `ErasedVec` against `any_vec`. Only `push` and `typed` name the element's type.

use std::hint::black_box;
use std::marker::PhantomData;

use any_vec::AnyVec;
use any_vec::any_value::AnyValueWrapper;
use relocate_containers::ErasedVec;
use relocate_core::Relocatable;

use super::compare::Input::{Fresh, Same};
use super::compare::{Subject, Table, compare, ours, theirs};
use super::elements::Keyed;
use crate::harness::Suite;

/// A column, and the type that it holds.
struct Column<C, T>(C, PhantomData<T>);

impl<T: Keyed + Relocatable> Column<ErasedVec, T> {
    fn push_all(&mut self, keys: &[u32]) {
        keys.iter().for_each(|&key| assert!(self.0.emplace(T::init(key)).is_ok()));
    }

    fn typed(&self) -> &[T] {
        self.0.typed::<T>().unwrap()
    }
}

impl<T: Keyed> Column<AnyVec, T> {
    fn push_all(&mut self, keys: &[u32]) {
        keys.iter().for_each(|&key| self.0.push(AnyValueWrapper::new(T::value(key))));
    }

    fn typed(&self) -> &[T] {
        self.0.downcast_ref::<T>().unwrap().as_slice()
    }
}

macro_rules! table {
    ($side:ident) => {
        vec![
            ("push, drop", Same, |_, _, keys| _ = black_box(&Self::filled(keys))),
            ("clear, push", Same, |column, _, keys| {
                column.0.clear();
                column.push_all(keys);
            }),
            ("iterate", Same, |column, _, _| {
                black_box(column.typed().iter().fold(0, |sum, element| sum ^ element.key()));
            }),
            ("erase a range", Fresh, |Column(column, _), _, keys| {
                let range = keys.len() / 5..keys.len() / 2;
                $side!(column.erase(range), _ = column.drain(range));
            }),
            ("swap_erase", Fresh, |Column(column, _), _, keys| {
                for index in 0..keys.len() / 2 {
                    $side!(column.swap_erase(index), _ = column.swap_remove(index));
                }
            }),
            ("move_to another, and back", Same, |Column(column, _), Column(other, _), keys| {
                if !keys.is_empty() {
                    let mid = keys.len() / 2;
                    $side!(column.move_to(mid, other).unwrap(), other.push(column.remove(mid)));
                    $side!(other.move_to(0, column).unwrap(), column.push(other.remove(0)));
                }
            }),
            ("swap_move_to another, append", Same, |Column(column, _), Column(other, _), keys| {
                for at in 0..keys.len() / 2 {
                    $side!(
                        column.swap_move_to(at, other).unwrap(),
                        other.push(column.swap_remove(at))
                    );
                }
                $side!(column.append(other).unwrap(), column.append(other));
            }),
            ("reserve, shrink_to_fit", Same, |Column(column, _), _, keys| {
                column.reserve(keys.len() / 2 + 9);
                black_box(column).shrink_to_fit();
            }),
        ]
    };
}

macro_rules! subject {
    ($C:ty, [$($bound:ident)?], $name:expr, $boxed:expr, $new:expr, $side:ident) => {
        impl<T: Keyed $(+ $bound)?> Subject for Column<$C, T> {
            const NAME: &str = $name;
            const BOXED: bool = $boxed;

            fn filled(keys: &[u32]) -> Self {
                let mut column = Self($new, PhantomData);
                column.push_all(keys);
                column
            }

            fn keys(&self) -> Vec<u32> {
                self.typed().iter().map(T::key).collect()
            }
        }

        impl<T: Keyed $(+ $bound)?> Column<$C, T> {
            fn table() -> Table<Self> {
                table!($side)
            }
        }
    };
}

subject!(ErasedVec, [Relocatable], "ErasedVec", false, ErasedVec::of::<T>(), ours);
subject!(
    AnyVec,
    [],
    if T::BOXED { "any_vec of boxes" } else { "any_vec" },
    T::BOXED,
    AnyVec::new::<T>(),
    theirs
);

pub(super) fn register<T, Peer>(suite: &mut Suite, element: &str, lengths: &[usize])
where
    T: Keyed + Relocatable,
    Peer: Keyed,
{
    let tables = (Column::<ErasedVec, T>::table(), Column::<AnyVec, Peer>::table());
    compare(suite, element, lengths, tables);
}
