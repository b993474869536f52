//! `Locate`, each sort of `rebase` field, `relink` and `unpin`.

use std::borrow::Cow;
use std::cell::Cell;
use std::marker::PhantomPinned;
use std::ops::Range;
use std::pin::Pin;
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicPtr, Ordering};

use relocate_containers::RelocVec;
use relocate_core::prelude::*;
use relocate_core::{Kind, Moved, emplace, init};
use test_support::panic_message;

use crate::subjects::Cursor;

#[test]
fn a_part_pointer_survives_writes_before_any_move() {
    #[derive(InPlace, Relocatable)]
    struct Text {
        buf: [u8; 4],
        #[relocatable(rebase)]
        at: *mut u8,
        _pin: PhantomPinned,
    }
    fn check(mut text: Pin<&mut Text>) {
        text.as_mut().project().buf[3] = 1;
        // SAFETY: it points to `buf[3]`, and may reach the rest of the value.
        unsafe { *text.at.sub(3) = *text.at + 1 };
        assert_eq!(text.buf, [2, 7, 7, 1]);
    }
    let new = || {
        init::value(Text { buf: [7; 4], at: ptr::null_mut(), _pin: PhantomPinned })
            .then(|this| *this.project().at = this.part_ptr(|this| &this.buf[3]))
    };
    emplace!(let local = new());
    check(local);
    check(Box::emplace(new()).as_mut());
    let mut vec = RelocVec::new();
    vec.emplace(new());
    check(vec.get_pin(0).unwrap());
}

#[test]
fn a_part_is_anything_inside_the_value() {
    emplace!(let value = init::value((*b"text", String::from("heap"), PhantomPinned)));
    let text = value.part_ptr(|value| std::str::from_utf8(&value.0[1..]).unwrap());
    // SAFETY: the value is alive.
    assert_eq!(unsafe { &*text }, "ext");
    assert_eq!(value.part_ptr(|value| value), value.whole_ptr());

    emplace!(let bytes = init::value([0u8; 4]));
    assert_eq!(bytes.part_ptr(|bytes| &bytes[4..]).addr(), bytes.whole_ptr().addr() + 4);

    let message = panic_message(|| value.part_ptr(|value| value.1.as_str()));
    assert!(message.contains("stored inside the value"));
    assert!(panic_message(|| bytes.part_ptr(|_| &[0u8; 8])).contains("elsewhere"));
}

#[derive(Clone, Copy, Rebase)]
struct Span<T> {
    start: *mut T,
    len: usize,
    #[rebase(inclusive)]
    end: *mut T,
    #[rebase(skip)]
    origin: *mut T,
}

#[derive(Clone, Copy, Rebase)]
struct Line([Span<u8>; 1], bool);

/// As a C library declares it.
#[derive(Clone, Copy)]
struct Stream {
    next_in: *mut u8,
    unlisted: *mut u8,
    out: (*mut u8, u8),
}

/// `buf` comes last, so that its end is the value's.
#[derive(CloneInit, InPlace, Relocatable)]
#[repr(C)]
struct Request {
    #[relocatable(rebase)]
    line: Line,
    #[relocatable(rebase)]
    range: Range<*mut u8>,
    #[relocatable(rebase)]
    many: Vec<Option<NonNull<u8>>>,
    #[relocatable(rebase)]
    atomic: AtomicPtr<u8>,
    #[relocatable(rebase(fields(next_in, out.0), inclusive))]
    stream: Stream,
    _pin: PhantomPinned,
    buf: [u8; 8],
}

impl Request {
    fn new() -> impl Init<Self> {
        let null = ptr::null_mut();
        let request = Self {
            line: Line([Span { start: null, len: 0, end: null, origin: null }], true),
            range: null..null,
            many: Vec::new(),
            atomic: AtomicPtr::default(),
            stream: Stream { next_in: null, unlisted: null, out: (null, 0) },
            _pin: PhantomPinned,
            buf: [0; 8],
        };
        init::value(request).then(|this| {
            let buf = this.part_ptr(|this| &this.buf[0]);
            let (at, mut fields) = (|index| buf.wrapping_add(index), this.project());
            fields.line.0 = [Span { start: at(0), len: 8, end: at(8), origin: buf }];
            *fields.range = at(1)..at(8);
            *fields.many = vec![NonNull::new(at(2)), None, NonNull::new(at(3))];
            *fields.atomic.get_mut().get_mut() = at(4);
            *fields.stream = Stream { next_in: at(5), unlisted: buf, out: (at(8), 0) };
        })
    }

    /// Writes through each pointer. The two that must not follow still point to `first_buf`.
    fn check(self: Pin<&mut Self>, first_buf: *const u8) {
        let ([span], stream) = (self.line.0, self.stream);
        let starts = [span.start, self.range.start].into_iter();
        let starts = starts.chain(self.many.iter().flatten().map(|at| at.as_ptr()));
        let starts = starts.chain([self.atomic.load(Ordering::Relaxed), stream.next_in]);
        for (at, byte) in starts.collect::<Vec<_>>().into_iter().zip(1..) {
            // SAFETY: each points into `buf`, which is borrowed exclusively.
            unsafe { *at = byte };
        }
        assert_eq!(self.buf, [1, 2, 3, 4, 5, 6, 0, 0]);
        let end = self.buf.as_ptr_range().end.cast_mut();
        assert_eq!([span.end, self.range.end, stream.out.0], [end; 3]);
        assert_eq!([span.origin, stream.unlisted], [first_buf.cast_mut(); 2]);
        assert_eq!((span.len, self.line.1), (8, true));
    }
}

#[test]
fn every_sort_of_pointer_follows_a_move_and_a_copy() {
    assert_eq!(Request::KIND, Kind::FixUp);
    let boxed = Box::emplace(Request::new());
    let first_buf = boxed.buf.as_ptr();
    Box::emplace(boxed.clone_init()).as_mut().check(first_buf);
    emplace!(let moved = init::unbox(boxed));
    moved.check(first_buf);
}

#[test]
fn a_range_follows_only_if_it_starts_inside() {
    let (old, mut new) = ([[0u8; 8]; 3], [0u8; 8]);
    let at = |offset| old.as_ptr().cast::<u8>().wrapping_add(offset);
    // SAFETY: `new` is a live place.
    let moved = unsafe { Moved::new(at(8).addr(), &raw mut new) };
    assert_eq!(moved.rebase(at(8)..at(16)), new.as_ptr_range());
    assert_eq!(moved.rebase_inclusive(at(16)..at(16)), new[8..].as_ptr_range());
    for neighbour in [at(0)..at(8), at(16)..at(24)] {
        assert_eq!(moved.rebase(neighbour.clone()), neighbour);
        assert_eq!(moved.rebase_inclusive(neighbour.clone()), neighbour);
    }
}

/// In a ring, which may be of one.
#[derive(InPlace, Relocatable)]
#[relocatable(unsafe(relink = Self::relink))]
struct Conn {
    parser: Cursor,
    #[relocatable(rebase)]
    links: [Cell<*const Conn>; 2],
    _pin: PhantomPinned,
}

impl Conn {
    fn new(byte: u8) -> impl Init<Self> {
        let links = [const { Cell::new(ptr::null()) }; 2];
        init!(Self { parser <- Cursor::new(byte), links, _pin: PhantomPinned })
    }

    fn neighbour(&self, side: usize) -> &Self {
        // SAFETY: the tests link each one before they ask, and drop a whole ring at once.
        unsafe { &*self.links[side].get() }
    }

    /// # Safety
    ///
    /// The fields must have arrived at `this`.
    unsafe fn relink(this: *mut Self, moved: &Moved) {
        assert_ne!(moved.old_addr(), this.addr());
        // SAFETY: the fields have arrived.
        let conn = unsafe { &*this };
        conn.parser.get();
        for side in (0..2).filter(|&side| !conn.links[side].get().is_null()) {
            conn.neighbour(side).links[1 - side].set(this);
        }
    }
}

#[test]
fn relink_runs_after_the_fields_have_moved() {
    assert_eq!(Conn::KIND, Kind::Custom);
    for len in [1, 2, 5] {
        let mut conns = RelocVec::new();
        conns.emplace_all((0..len).map(Conn::new));
        let all: Vec<_> = conns.iter_pin().map(|conn| conn.whole_ptr()).collect();
        for (index, conn) in conns.iter().enumerate() {
            conn.links[0].set(all[(index + all.len() - 1) % all.len()]);
            conn.links[1].set(all[(index + 1) % all.len()]);
        }
        conns.reserve(100);
        conns.reverse();
        conns.rotate_left(usize::from(len / 2));
        conns.iter_pin().for_each(|conn| _ = conn.project().parser.bump());
        for conn in &conns {
            let next = conn.neighbour(1);
            assert_eq!(next.parser.get(), conn.parser.get() % len + 1);
            assert!(ptr::eq(next.neighbour(0), conn));
        }
    }
}

#[test]
fn relink_is_skipped_where_the_condition_holds() {
    #[derive(Relocatable)]
    #[relocatable(if = "T: TriviallyRelocatable", unsafe(relink = Self::count))]
    enum Counted<T> {
        Only(T, u8),
    }
    impl<T> Counted<T> {
        /// # Safety
        ///
        /// The fields must have arrived at `this`.
        unsafe fn count(this: *mut Self, _: &Moved) {
            // SAFETY: the fields have arrived.
            let Self::Only(_, moves) = unsafe { &mut *this };
            *moves += 1;
        }
    }
    fn moves<T: Relocatable>() -> (Kind, u8) {
        emplace!(let moved = init::unbox(Box::pin(Counted::Only(None::<T>, 0))));
        let Counted::Only(_, moves) = *moved;
        (Counted::<T>::KIND, moves)
    }
    assert_eq!([moves::<u8>(), moves::<Cursor>()], [(Kind::Trivial, 0), (Kind::Custom, 1)]);
}

#[test]
fn an_unpin_field_is_trivial() {
    struct Foreign<T, const N: usize>([T; N]);

    #[derive(Relocatable)]
    struct Row<'a, 'b, T: Clone, U, const N: usize> {
        #[relocatable(unpin)]
        bytes: Foreign<u8, N>,
        #[relocatable(unpin)]
        _first: Option<Foreign<Cow<'a, T>, 1>>,
        #[relocatable(unpin)]
        _second: Option<Foreign<Cow<'b, T>, 1>>,
        other: U,
    }
    const fn trivial<T: TriviallyRelocatable>() {}
    trivial::<Row<'_, '_, u8, u8, 2>>();

    let row = Row::<u8, _, 2> { bytes: Foreign([1, 2]), _first: None, _second: None, other: None };
    emplace!(let row = init::unbox(Box::pin(row)));
    let other: &Option<Cursor> = &row.other;
    assert!(row.bytes.0 == [1, 2] && other.is_none());
    assert_eq!(Row::<u8, Cursor, 2>::KIND, Kind::FixUp);
}
