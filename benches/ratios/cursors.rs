//! Copying and assigning derived, self-referential values, against the same in boxes.

use std::hint::black_box;
use std::marker::PhantomPinned;
use std::pin::Pin;
use std::ptr;

use relocate_containers::RelocVec;
use relocate_core::init;
use relocate_core::prelude::*;

use crate::harness::{Case, Side, Suite};
use crate::short_string::BOXES;
use crate::trivial::random;
use crate::words::digest;

pub(crate) fn register(suite: &mut Suite) {
    for len in [16, 1_300, 1_300_000] {
        suite.add("cursors: clone, drop", len, clone);
        suite.add("cursors: clone over an old copy", len, clone_from);
        suite.add("cursors: assign to each", len, assign);
    }
}

/// 32 bytes, with a pointer to one of its own words.
#[derive(CloneInit, InPlace, Relocatable)]
struct Cursor {
    words: [u64; 3],
    #[relocatable(rebase)]
    at: *const u64,
    _pin: PhantomPinned,
}

impl Cursor {
    #[inline]
    fn new(key: u64) -> impl Init<Self> {
        let cursor = Self { words: [key, !key, 0], at: ptr::null(), _pin: PhantomPinned };
        init::value(cursor).then(move |this| {
            *this.project().at = this.part_ptr(|this| &this.words[key as usize % 2]);
        })
    }

    #[inline]
    fn read(&self) -> u64 {
        // SAFETY: `at` points into `words`.
        unsafe { *self.at }
    }

    fn inline(keys: &[u64]) -> RelocVec<Self> {
        let mut cursors = RelocVec::new();
        cursors.emplace_all(keys.iter().map(|&key| Self::new(key)));
        cursors
    }

    fn boxed(keys: &[u64]) -> Vec<Pin<Box<Self>>> {
        keys.iter().map(|&key| Box::emplace(Self::new(key))).collect()
    }
}

fn clone(case: Case) {
    let keys = random(case.len, 0);
    let middle = case.len / 2;
    let inline = Side::reuse(
        || (Cursor::inline(&keys), 0),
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
        || (Cursor::inline(&keys), RelocVec::new()),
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
        || Cursor::inline(&old),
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
