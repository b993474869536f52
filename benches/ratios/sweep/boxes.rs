//! A list of `dyn Any` in each of our two boxes, against `Box`.

use std::any::Any;
use std::hint::black_box;
use std::marker::PhantomData;
use std::pin::Pin;

use relocate_containers::{FixedBox, RelocVec, SmallBox, unsize};
use relocate_core::{Emplace, Init, Relocatable, emplace, init};

use super::compare::Input::{Fresh, Same};
use super::compare::{Subject, Table, compare};
use super::elements::Keyed;
use crate::harness::Suite;

/// One value whose type is erased. All of them can be kept in a `RelocVec`.
trait Holder: Relocatable + 'static {
    const NAME: &str;

    fn new<T: Keyed + Relocatable>(key: u32) -> impl Init<Self>;
    fn key<T: Keyed>(&self) -> u32;
    /// Gets each value back with its own type, reads it and drops it.
    fn take_all<T: Keyed + Relocatable>(list: &mut RelocVec<Self>);
}

impl Holder for Pin<Box<dyn Any>> {
    const NAME: &str = "Box<dyn Any>";

    fn new<T: Keyed + Relocatable>(key: u32) -> impl Init<Self> {
        init::from_fn(move || -> Self { Box::<T>::emplace(T::init(key)) })
    }

    fn key<T: Keyed>(&self) -> u32 {
        self.downcast_ref().map_or(0, T::key)
    }

    fn take_all<T: Keyed + Relocatable>(list: &mut RelocVec<Self>) {
        // A value in a box can be used where it is.
        list.drain(..).for_each(|boxed| _ = black_box(boxed.key::<T>()));
    }
}

impl<const N: usize> Holder for SmallBox<dyn Any, N> {
    const NAME: &str = "SmallBox";

    fn new<T: Keyed + Relocatable>(key: u32) -> impl Init<Self> {
        init::from_fn(move || Self::emplace::<T>(T::init(key), unsize!()))
    }

    fn key<T: Keyed>(&self) -> u32 {
        self.downcast_ref().map_or(0, T::key)
    }

    fn take_all<T: Keyed + Relocatable>(list: &mut RelocVec<Self>) {
        for boxed in list.drain(..) {
            emplace!(let value = boxed.take::<T>().unwrap());
            black_box(value.key());
        }
    }
}

impl<const N: usize> Holder for FixedBox<dyn Any, N> {
    const NAME: &str = "FixedBox";

    fn new<T: Keyed + Relocatable>(key: u32) -> impl Init<Self> {
        Self::in_place::<T, _>(T::init(key), unsize!())
    }

    fn key<T: Keyed>(&self) -> u32 {
        self.downcast_ref().map_or(0, T::key)
    }

    fn take_all<T: Keyed + Relocatable>(list: &mut RelocVec<Self>) {
        for boxed in list.iter_pin() {
            emplace!(let value = boxed.take::<T>().unwrap());
            black_box(value.key());
        }
        list.clear();
    }
}

/// Holders of `T`.
struct List<H, T>(RelocVec<H>, PhantomData<T>);

impl<H: Holder, T: Keyed + Relocatable> List<H, T> {
    fn table() -> Table<Self> {
        vec![
            ("drop, create", Same, |list, _, keys| {
                list.0.clear();
                list.0.emplace_all(keys.iter().map(|&key| H::new::<T>(key)));
            }),
            ("downcast_ref", Same, |list, _, _| {
                black_box(list.0.iter().fold(0, |sum, holder| sum ^ holder.key::<T>()));
            }),
            ("take", Fresh, |list, _, _| H::take_all::<T>(&mut list.0)),
            ("swap", Same, |list, _, keys| (0..keys.len()).for_each(|n| list.0.swap(n, n / 3))),
        ]
    }
}

impl<H: Holder, T: Keyed + Relocatable> Subject for List<H, T> {
    const NAME: &str = H::NAME;
    const BOXED: bool = true;

    fn filled(keys: &[u32]) -> Self {
        let mut list = RelocVec::new();
        list.emplace_all(keys.iter().map(|&key| H::new::<T>(key)));
        Self(list, PhantomData)
    }

    fn keys(&self) -> Vec<u32> {
        self.0.iter().map(H::key::<T>).collect()
    }
}

/// A `FixedBox` has just the room for a `T`, which is `BYTES`. A `SmallBox` spills above 48.
pub(super) fn register<T, const BYTES: usize>(suite: &mut Suite, element: &str, lengths: &[usize])
where
    T: Keyed + Relocatable,
{
    let boxes = List::<Pin<Box<dyn Any>>, T>::table;
    compare(suite, element, lengths, (List::<SmallBox<dyn Any, 48>, T>::table(), boxes()));
    compare(suite, element, lengths, (List::<FixedBox<dyn Any, BYTES>, T>::table(), boxes()));
}
