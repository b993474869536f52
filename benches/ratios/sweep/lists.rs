//! One vocabulary over our vectors and their peers, each in its own best spelling.

use std::hint::black_box;
use std::pin::{Pin, pin};

use arrayvec::ArrayVec;
use relocate_containers::Vector;
use relocate_containers::prelude::*;
use relocate_containers::storage::Reserve;
use relocate_core::{Emplace, Relocatable};

use super::elements::Keyed;

pub(super) trait List: 'static {
    const NAME: &str;
    type Element: Keyed;

    fn new() -> Self;
    fn elements(&self) -> &[Self::Element];

    /// These three build a vector on the stack and drop it.
    fn push_all(keys: &[u32]);
    fn collect(keys: &[u32]);
    fn clone_all(&self);

    fn add_all(&mut self, keys: &[u32]);
    fn add_values(&mut self, keys: &[u32]);
    fn add_at(&mut self, index: usize, key: u32);
    fn add_last(&mut self, key: u32);
    fn drop_at(&mut self, index: usize);
    fn drop_unordered(&mut self, index: usize);
    fn drop_all(&mut self);
    fn drop_odd(&mut self);
    fn drop_repeats(&mut self);

    fn rotate(&mut self, mid: usize);
    fn flip(&mut self);
    fn order(&mut self);
    fn order_stably(&mut self);
}

/// The methods that every side spells alike.
macro_rules! alike {
    ($vec:ty) => {
        fn elements(&self) -> &[T] {
            self
        }
        fn collect(keys: &[u32]) {
            black_box(&keys.iter().map(|&key| T::value(key)).collect::<$vec>()[..]);
        }
        fn clone_all(&self) {
            black_box(&<$vec>::clone(self)[..]);
        }
        fn add_values(&mut self, keys: &[u32]) {
            self.extend(keys.iter().map(|&key| T::value(key)));
        }
        fn drop_all(&mut self) {
            self.clear();
        }
        fn drop_odd(&mut self) {
            self.retain(|element| element.key() % 2 == 0);
        }
        fn rotate(&mut self, mid: usize) {
            self.rotate_left(mid);
        }
        fn flip(&mut self) {
            self.reverse();
        }
        fn order(&mut self) {
            self.sort_unstable_by_key(T::key);
        }
        fn order_stably(&mut self) {
            self.sort_by_key(T::key);
        }
    };
}

impl<T: Keyed + Relocatable, S: Reserve<T> + 'static> List for Pin<Box<Vector<T, S>>> {
    const NAME: &str = "ours";
    type Element = T;

    alike!(Vector<T, S>);

    fn new() -> Self {
        Box::emplace(Vector::new_in_place())
    }
    fn push_all(keys: &[u32]) {
        let mut vec = pin!(Vector::<T, S>::default());
        for &key in keys {
            vec.emplace(T::init(key));
        }
        black_box(&vec[..]);
    }
    fn add_all(&mut self, keys: &[u32]) {
        self.emplace_all(keys.iter().map(|&key| T::init(key)));
    }
    fn add_at(&mut self, index: usize, key: u32) {
        self.emplace_at(index, T::init(key));
    }
    fn add_last(&mut self, key: u32) {
        self.emplace(T::init(key));
    }
    fn drop_at(&mut self, index: usize) {
        self.erase(index..=index);
    }
    fn drop_unordered(&mut self, index: usize) {
        self.swap_erase(index);
    }
    fn drop_repeats(&mut self) {
        self.dedup_by_key(|element| element.key() % 3);
    }
}

macro_rules! peer {
    ($name:literal, $vec:ty, |$this:ident| $dedup:expr) => {
        impl<T: Keyed, const N: usize> List for Box<$vec> {
            peer!(@body $name, $vec, |$this| $dedup);
        }
    };
    (@body $name:literal, $vec:ty, |$this:ident| $dedup:expr) => {
        const NAME: &str = if T::BOXED { concat!($name, " of boxes") } else { $name };
        type Element = T;

        alike!($vec);

        fn new() -> Self {
            Self::default()
        }
        fn push_all(keys: &[u32]) {
            let mut vec = <$vec>::new();
            for &key in keys {
                vec.push(T::value(key));
            }
            black_box(&vec[..]);
        }
        fn add_all(&mut self, keys: &[u32]) {
            self.add_values(keys);
        }
        fn add_at(&mut self, index: usize, key: u32) {
            self.insert(index, T::value(key));
        }
        fn add_last(&mut self, key: u32) {
            self.push(T::value(key));
        }
        fn drop_at(&mut self, index: usize) {
            self.remove(index);
        }
        fn drop_unordered(&mut self, index: usize) {
            self.swap_remove(index);
        }
        fn drop_repeats(&mut self) {
            let $this = self;
            $dedup;
        }
    };
}

impl<T: Keyed> List for Box<Vec<T>> {
    peer!(@body "Vec", Vec<T>, |vec| vec.dedup_by_key(|element| element.key() % 3));
}

peer!("smallvec", smallvec::SmallVec<[T; N]>, |vec| vec.dedup_by_key(|element| element.key() % 3));

peer!("ArrayVec", ArrayVec<T, N>, |vec| {
    let mut last = None;
    vec.retain(|element| last.replace(element.key() % 3) != Some(element.key() % 3));
});
