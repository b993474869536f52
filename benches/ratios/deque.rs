//! `RelocDeque` against `VecDeque`: of boxes for self-referential values, and plain for trivial ones.

use std::collections::VecDeque;
use std::hint::black_box;
use std::pin::Pin;

use relocate_containers::RelocDeque;
use relocate_containers::allocator::{Allocator, Pages};
use relocate_core::prelude::*;

use crate::cursors::Cursor;
use crate::harness::{Case, Side, Suite};
use crate::trivial::{Element, PARITY, Record, random};
use crate::words::digest;

const BOXES: &str = "VecDeque<Pin<Box<T>>>";

pub(crate) fn register(suite: &mut Suite) {
    for (len, slide, fill) in [(20, 3.0, 3.0), (1_300, 3.0, 3.0), (1_300_000, 1.5, 2.0)] {
        suite.add("deque of cursors: slide a window", len, move |case| {
            let keys = random(case.len, 0);
            case.peer(BOXES, slide, window::<Boxed>(&keys)).run(window::<Inline>(&keys));
        });
        suite.add("deque of cursors: fill, drain", len, move |case| {
            let keys = random(case.len, 0);
            case.peer(BOXES, fill, fill_drain::<Boxed>(&keys)).run(fill_drain::<Inline>(&keys));
        });
        plain::<u64>(suite, "u64", len);
    }
    suite.add("deque of cursors in Pages: fill, drain", 1_300_000, |case| {
        let keys = random(case.len, 0);
        let ours = fill_drain::<RelocDeque<Cursor, Pages>>(&keys);
        case.peer(BOXES, 2.0, fill_drain::<Boxed>(&keys)).run(ours);
    });
    plain::<Record<5>>(suite, "40 bytes", 1_300);
}

/// What the two workloads ask of a queue.
trait Queue: 'static {
    fn empty() -> Self;
    fn add(&mut self, key: u64);
    /// Reads the oldest element, and drops it.
    fn serve(&mut self) -> Option<u64>;
}

type Inline = RelocDeque<Cursor>;
type Boxed = VecDeque<Pin<Box<Cursor>>>;

impl<A: Allocator + Default + 'static> Queue for RelocDeque<Cursor, A> {
    fn empty() -> Self {
        Self::new_in(A::default())
    }

    #[inline]
    fn add(&mut self, key: u64) {
        self.emplace_back(Cursor::new(key));
    }

    #[inline]
    fn serve(&mut self) -> Option<u64> {
        let read = self.front()?.read();
        self.erase_front();
        Some(read)
    }
}

impl Queue for Boxed {
    fn empty() -> Self {
        Self::new()
    }

    #[inline]
    fn add(&mut self, key: u64) {
        self.push_back(Box::emplace(Cursor::new(key)));
    }

    #[inline]
    fn serve(&mut self) -> Option<u64> {
        self.pop_front().map(|cursor| cursor.read())
    }
}

macro_rules! plain_queues {
    ($($deque:ident),*) => {$(
        impl<T: Element> Queue for $deque<T> {
            fn empty() -> Self {
                Self::new()
            }

            #[inline]
            fn add(&mut self, key: u64) {
                self.push_back(T::new(key));
            }

            #[inline]
            fn serve(&mut self) -> Option<u64> {
                self.pop_front().map(|element| element.key())
            }
        }
    )*};
}

plain_queues!(RelocDeque, VecDeque);

fn filled<Q: Queue>(keys: &[u64]) -> Q {
    let mut queue = Q::empty();
    keys.iter().for_each(|&key| queue.add(key));
    queue
}

/// Replaces each element of a full window once.
fn window<Q: Queue>(keys: &[u64]) -> Side<'_> {
    Side::reuse(
        || (filled::<Q>(keys), 0u64),
        move |(queue, sum)| {
            *sum = keys.iter().fold(0, |sum, &key| {
                queue.add(key);
                sum.wrapping_add(queue.serve().expect("not empty"))
            });
        },
        |(_, sum)| *sum,
    )
}

/// Starts from a queue that has not allocated.
fn fill_drain<Q: Queue>(keys: &[u64]) -> Side<'_> {
    Side::repeat(move || {
        let (mut queue, mut sum) = (black_box(filled::<Q>(keys)), 0u64);
        while let Some(read) = queue.serve() {
            sum = sum.wrapping_add(read);
        }
        sum
    })
}

/// Adds a workload that evaluates `$side` once with `$D` as each deque.
macro_rules! twins {
    ($suite:ident, $name:expr, $len:ident, $keys:ident, $D:ident => $side:expr) => {
        $suite.add(&$name, $len, |case: Case| {
            let $keys = &random::<u64>(case.len, 0)[..];
            case.peer("VecDeque", PARITY, {
                type $D<T> = VecDeque<T>;
                $side
            })
            .run({
                type $D<T> = RelocDeque<T>;
                $side
            });
        })
    };
}

/// A deque that wraps around a third of the way in.
macro_rules! wrapped {
    ($D:ty, $keys:ident) => {{
        let mut deque = <$D>::with_capacity($keys.len() + 8);
        let (front, back) = $keys.split_at($keys.len() / 3);
        front.iter().for_each(|&key| deque.push_front(Element::new(key)));
        back.iter().for_each(|&key| deque.push_back(Element::new(key)));
        deque
    }};
}

fn plain<T: Element>(suite: &mut Suite, element: &str, len: usize) {
    let name = |work| format!("deque of {element}: {work}");
    twins!(suite, name("slide a window"), len, keys, D => window::<D<T>>(keys));
    twins!(suite, name("fill, drain"), len, keys, D => fill_drain::<D<T>>(keys));
    twins!(suite, name("scan"), len, keys, D => Side::reuse(
        || (wrapped!(D<T>, keys), 0),
        |(deque, sum)| *sum = deque.iter().map(T::key).fold(0, u64::wrapping_add),
        |(_, sum)| *sum,
    ));
    twins!(suite, name("extend, clear"), len, keys, D => Side::reuse(
        D::<T>::new,
        |deque| {
            deque.clear();
            deque.extend(keys.iter().map(|&key| T::new(key)));
        },
        |deque| digest(deque),
    ));
    twins!(suite, name("insert and remove inside"), len, keys, D => Side::reuse(
        || wrapped!(D<T>, keys),
        |deque| {
            for &key in &keys[..8] {
                deque.insert(key as usize % keys.len(), T::new(key));
                black_box(deque.remove((key >> 32) as usize % keys.len()));
            }
        },
        |deque| digest(deque),
    ));
    twins!(suite, name("retain a random half"), len, keys, D => Side::fresh(
        keys.len(),
        |seed| {
            let keys = random::<u64>(keys.len(), seed);
            wrapped!(D<T>, keys)
        },
        |deque| deque.retain(|element| element.key() % 2 == 0),
        |deque| digest(deque),
    ));
}
