//! Building, copying and assigning derived, self-referential values, against the same in boxes.

use std::hint::black_box;
use std::marker::PhantomPinned;
use std::pin::Pin;
use std::ptr;

use relocate_containers::RelocVec;
use relocate_containers::allocator::{Allocator, Global, Pages};
use relocate_core::init;
use relocate_core::prelude::*;

use crate::harness::{Case, Side, Suite};
use crate::short_string::BOXES;
use crate::trivial::random;
use crate::words::digest;

pub(crate) fn register(suite: &mut Suite) {
    for len in [16, 1_300, 1_300_000] {
        suite.add("cursors: clone, drop", len, |case| clone(case, Global));
        suite.add("cursors: clone over an old copy", len, clone_from);
        suite.add("cursors: assign to each", len, assign);
    }
    suite.add("cursors in Pages: clone, drop", 1_300_000, |case| clone(case, Pages));
    const RESERVED: usize = 1_100_000;
    suite.add("cursors: reserve, build, scan, drop", RESERVED, |case| {
        build(case, RESERVED, Global, Some(2.0));
    });
    suite.add("cursors in Pages: reserve, build, scan, drop", RESERVED, |case| {
        build(case, RESERVED, Pages, None);
    });
    suite.add("cursors: build, scan, drop", 1_300_000, |case| build(case, 0, Global, None));
    for (len, target) in [(100_000, None), (1_300_000, Some(4.0))] {
        suite.add("cursors in Pages: build, scan, drop", len, move |case| {
            build(case, 0, Pages, target);
        });
    }
}

/// 32 bytes, with a pointer to one of its own words.
#[derive(CloneInit, InPlace, Relocatable)]
pub(crate) struct Cursor {
    words: [u64; 3],
    #[relocatable(rebase)]
    at: *const u64,
    _pin: PhantomPinned,
}

impl Cursor {
    #[inline]
    pub(crate) fn new(key: u64) -> impl Init<Self> {
        let cursor = Self { words: [key, !key, 0], at: ptr::null(), _pin: PhantomPinned };
        init::value(cursor).then(move |this| {
            *this.project().at = this.part_ptr(|this| &this.words[key as usize % 2]);
        })
    }

    #[inline]
    pub(crate) fn read(&self) -> u64 {
        // SAFETY: `at` points into `words`.
        unsafe { *self.at }
    }

    fn inline<A: Allocator>(keys: &[u64], allocator: A) -> RelocVec<Self, A> {
        let mut cursors = RelocVec::new_in(allocator);
        cursors.emplace_all(keys.iter().map(|&key| Self::new(key)));
        cursors
    }

    fn boxed(keys: &[u64]) -> Vec<Pin<Box<Self>>> {
        keys.iter().map(|&key| Box::emplace(Self::new(key))).collect()
    }
}

/// Adds one at a time to a vector that starts with room for `capacity`.
fn build(case: Case, capacity: usize, allocator: impl Allocator, target: Option<f64>) {
    let keys = random::<u64>(case.len, 0);
    let inline = || {
        let mut cursors = RelocVec::with_capacity_in(capacity, allocator.clone());
        for &key in black_box(&keys) {
            cursors.emplace(Cursor::new(key));
        }
        black_box(&cursors[..]).iter().fold(0, |sum, cursor| sum ^ cursor.read())
    };
    let boxed = || {
        let mut cursors = Vec::with_capacity(capacity);
        for &key in black_box(&keys) {
            cursors.push(Box::emplace(Cursor::new(key)));
        }
        black_box(&cursors[..]).iter().fold(0, |sum, cursor| sum ^ cursor.read())
    };
    case.peer(BOXES, target, Side::repeat(boxed)).run(Side::repeat(inline));
}

fn clone(case: Case, allocator: impl Allocator) {
    let keys = random(case.len, 0);
    let middle = case.len / 2;
    let inline = Side::reuse(
        || (Cursor::inline(&keys, allocator), 0),
        |(cursors, read)| *read = black_box(&cursors.clone())[middle].read(),
        |(_, read)| *read,
    );
    let boxed = Side::reuse(
        || (Cursor::boxed(&keys), 0),
        |(cursors, read)| {
            let copies = cursors.iter().map(|cursor| Box::emplace(Cursor::clone_init(cursor)));
            *read = black_box(&Vec::from_iter(copies))[middle].read();
        },
        |(_, read)| *read,
    );
    // One `memcpy` of the same bytes, which shows what fresh pages cost any contiguous copy.
    let offsets = Side::reuse(
        || (Vec::from_iter(keys.iter().map(|&key| [key, !key, 0, key % 2])), 0),
        |(cursors, read)| {
            let cursor = black_box(&cursors.clone())[middle];
            *read = cursor[cursor[3] as usize];
        },
        |(_, read)| *read,
    );
    case.peer(BOXES, 2.0, boxed)
        .peer("Vec of cursors that hold an offset", None, offsets)
        .run(inline);
}

fn clone_from(case: Case) {
    let keys = random(case.len, 0);
    let inline = Side::reuse(
        || (Cursor::inline(&keys, Global), RelocVec::new()),
        |(cursors, copies)| copies.clone_from(cursors),
        |(_, copies)| digest(copies.iter().map(Cursor::read)),
    );
    let boxed = Side::reuse(
        || (Cursor::boxed(&keys), Vec::new()),
        |(cursors, copies)| {
            copies.clear();
            copies.extend(cursors.iter().map(|cursor| Box::emplace(Cursor::clone_init(cursor))));
        },
        |(_, copies)| digest(copies.iter().map(|cursor| cursor.read())),
    );
    case.peer(BOXES, None, boxed).run(inline);
}

fn assign(case: Case) {
    let (old, new) = (random(case.len, 0), random::<u64>(case.len, 1));
    let inline = Side::reuse(
        || Cursor::inline(&old, Global),
        |cursors| {
            for (mut cursor, &key) in cursors.iter_pin().zip(black_box(&new)) {
                cursor.assign(Cursor::new(key));
            }
        },
        |cursors| digest(cursors.iter().map(Cursor::read)),
    );
    let boxed = Side::reuse(
        || Cursor::boxed(&old),
        |cursors| {
            for (cursor, &key) in cursors.iter_mut().zip(black_box(&new)) {
                *cursor = Box::emplace(Cursor::new(key));
            }
        },
        |cursors| digest(cursors.iter().map(|cursor| cursor.read())),
    );
    case.peer("Vec<Pin<Box<T>>>, each box replaced", 1.0, boxed).run(inline);
}
