//! Derives three types, keeps the self-referential one in a `RelocVec`, and times it.

use std::cell::Cell;
use std::hint::black_box;
use std::marker::PhantomPinned;
use std::time::{Duration, Instant};

use relocate_containers::RelocVec;
use relocate_core::{Emplace, Init, Relocatable, init};

/// The rule of zero: every field is trivial, so the whole is.
#[derive(Relocatable)]
#[allow(dead_code)]
struct Row {
    id: u64,
    name: String,
}

/// A conditional warrant: trivial exactly when `T` is.
#[derive(Relocatable)]
#[relocatable(if = "T: TriviallyRelocatable")]
#[allow(dead_code)]
struct Expert<T> {
    count: *mut i32,
    value: T,
}

/// Self-referential: `at` points into `buf`, and is repaired after each move.
#[derive(Relocatable)]
struct Cursor {
    buf: [u8; 24],
    #[relocatable(rebase)]
    at: Cell<*const u8>,
    _pin: PhantomPinned,
}

impl Cursor {
    /// A cursor cannot be returned by value, so this returns a recipe that builds one in place.
    fn new(id: u32) -> impl Init<Self> {
        let mut buf = [0; 24];
        buf[..4].copy_from_slice(&id.to_le_bytes());
        init::value(Self { buf, at: Cell::new(std::ptr::null()), _pin: PhantomPinned })
            .then(|cursor| cursor.at.set(cursor.buf.as_ptr()))
    }

    /// Reads the id back through the self-pointer.
    fn id(&self) -> u32 {
        // SAFETY: `new` points `at` to the start of `buf`, and every move repairs it.
        u32::from_le_bytes(unsafe { *self.at.get().cast() })
    }
}

const COUNT: u32 = 1_000_000;

fn main() {
    println!("Row             is {:?}", Row::KIND);
    println!("Expert<String>  is {:?}", Expert::<String>::KIND);
    println!("Expert<Cursor>  is {:?}", Expert::<Cursor>::KIND);
    println!("Cursor          is {:?}", Cursor::KIND);

    let mut cursors = RelocVec::new();
    for id in 0..COUNT {
        cursors.emplace(Cursor::new(id));
    }
    cursors.emplace_at(0, Cursor::new(42));
    cursors.erase(10..20);
    cursors.retain(|cursor| cursor.id() % 3 == 0);
    assert!(cursors.iter().all(|cursor| cursor.at.get() == cursor.buf.as_ptr()));
    println!("\nAfter growth, insert, erase and retain, all {} pointers are right.", cursors.len());
    drop(cursors);

    let inline = median_time(|| {
        let mut cursors = RelocVec::new();
        for id in 0..COUNT {
            cursors.emplace(Cursor::new(id));
        }
        black_box(&cursors).iter().map(|cursor| u64::from(cursor.id())).sum()
    });
    let boxed = median_time(|| {
        let mut cursors = Vec::new();
        for id in 0..COUNT {
            cursors.push(Box::emplace(Cursor::new(id)));
        }
        black_box(&cursors).iter().map(|cursor| u64::from(cursor.id())).sum()
    });
    println!("\nBuild, scan and drop {COUNT} cursors (median of {RUNS} runs):");
    println!("  RelocVec<Cursor>       {inline:>9.2?}");
    println!("  Vec<Pin<Box<Cursor>>>  {boxed:>9.2?}");
    println!("  ratio                  {:>7.1}", boxed.div_duration_f64(inline));
    if cfg!(debug_assertions) {
        println!("This is a debug build. Add --release for times that mean something.");
    }
}

const RUNS: usize = 9;

fn median_time(sum_of_ids: impl Fn() -> u64) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        assert_eq!(sum_of_ids(), (0..u64::from(COUNT)).sum());
        start.elapsed()
    });
    times.sort();
    times[RUNS / 2]
}
