//! The holders that erase their value's type.

use std::hint::black_box;
use std::pin::Pin;
use std::rc::Rc;

use any_vec::AnyVec;
use any_vec::any_value::AnyValueWrapper;
use relocate_containers::{ErasedVec, FixedBox, SmallBox};
use relocate_core::Relocatable;

use crate::harness::{Case, Side, Suite};

pub(crate) fn register(suite: &mut Suite) {
    for len in [16, 1_000] {
        let name = |bytes| format!("Callable with {bytes} bytes: create, store, call, drop");
        suite.add(&name(8), len, |case| callable::<1, 8, 2, _>(case, closure::<1>, (4.0, 2.0)));
        suite.add(&name(24), len, |case| callable::<3, 24, 4, _>(case, closure::<3>, (4.0, 2.0)));
        suite.add(&name(48), len, |case| callable::<6, 48, 7, _>(case, closure::<6>, (3.0, 1.5)));
        suite.add("Callable that owns an Rc: create, store, call, drop", len, |case| {
            let shared = Rc::new(7);
            let make = move |seed: u64| {
                let (shared, mut calls) = (Rc::clone(&shared), 0);
                move |input: u64| {
                    calls += input;
                    *shared + seed + calls
                }
            };
            callable::<3, 24, 4, _>(case, make, None);
        });
    }
    suite.add("Callable with 24 bytes: create, extend, call, drop", 1_000, callable_by_extend);
    suite.add("FixedBox of a 24-byte FnOnce: create, store, call", 1_000, once);
    columns::<[u64; 1]>(suite, 1_000, Some((2.0, 1.0)));
    columns::<[u64; 8]>(suite, 1_000, Some((2.0, 1.0)));
    columns::<[u32; 3]>(suite, 1_000, None);
    columns::<[u64; 6]>(suite, 1_000, None);
    columns::<[u64; 25]>(suite, 1_000, None);
}

type Callable = dyn FnMut(u64) -> u64;

fn closure<const WORDS: usize>(seed: u64) -> impl FnMut(u64) -> u64 {
    let mut state: [u64; WORDS] = std::array::from_fn(|index| seed + index as u64);
    move |input| {
        state[0] = state[0].wrapping_add(input);
        state[0] ^ (state[WORDS - 1] >> 1)
    }
}

/// Every holder has just the room for a closure of `WORDS` words, which is `BYTES` bytes.
/// `stack_dst` counts its vtable pointer too, which makes `SLOTS` words.
fn callable<const WORDS: usize, const BYTES: usize, const SLOTS: usize, F>(
    case: Case,
    make: impl Fn(u64) -> F,
    targets: impl Into<Option<(f64, f64)>>,
) where
    F: FnMut(u64) -> u64 + Unpin + 'static,
{
    /// The queue is reused, so that only the holders allocate.
    fn side<'a, B: 'a>(
        len: usize,
        create: impl Fn(u64) -> B + 'a,
        call: impl Fn(&mut B, u64) -> u64 + 'a,
    ) -> Side<'a> {
        let mut queue = Vec::with_capacity(len);
        Side::repeat(move || {
            for seed in 0..black_box(len as u64) {
                queue.push(create(seed));
            }
            call_and_drop(&mut queue, &call)
        })
    }

    let (len, (over_box, over_inline)) = (case.len, targets.into().unzip());
    let ours =
        side(len, |seed| SmallBox::<Callable, BYTES>::new(make(seed)), |f, n| f.call_mut((n,)));
    let boxed = side(len, |seed| -> Box<Callable> { Box::new(make(seed)) }, |f, n| f(n));
    let smallbox = side(
        len,
        |seed| -> smallbox::SmallBox<Callable, [u64; WORDS]> { smallbox::smallbox!(make(seed)) },
        |f, n| f(n),
    );
    let stack_dst = side(
        len,
        |seed| stack_dst::ValueU::<Callable, SLOTS>::new_stable(make(seed), |f| f).ok().unwrap(),
        |f, n| f(n),
    );
    case.peer("Box<dyn FnMut>", over_box, boxed)
        .peer("smallbox", over_inline, smallbox)
        .peer("stack_dst", over_inline, stack_dst)
        .run(ours);
}

/// `push` must keep a new holder ready to drop in case growing panics, which costs the peers a
/// trip through the stack. Filling a queue from one iterator avoids that for everybody.
fn callable_by_extend(case: Case) {
    let (len, make) = (case.len as u64, closure::<3>);
    macro_rules! side {
        ($create:expr, $call:expr) => {{
            let mut queue = Vec::with_capacity(case.len);
            Side::repeat(move || {
                queue.extend((0..black_box(len)).map(make).map($create));
                call_and_drop(&mut queue, $call)
            })
        }};
    }
    let ours = side!(SmallBox::<Callable, 24>::new, |f, n| f.call_mut((n,)));
    let smallbox = side!(
        |f| -> smallbox::SmallBox<Callable, [u64; 3]> { smallbox::smallbox!(f) },
        |f, n| f(n)
    );
    let stack_dst = side!(
        |f| stack_dst::ValueU::<Callable, 4>::new_stable(f, |f| f).ok().unwrap(),
        |f, n| f(n)
    );
    case.peer("smallbox", None, smallbox).peer("stack_dst", None, stack_dst).run(ours);
}

fn once(case: Case) {
    type Once = dyn FnOnce(u64) -> u64 + Unpin;
    let len = case.len as u64;
    let closures = move || (0..black_box(len)).map(closure::<3>);
    let (mut inline, mut boxed) = (Vec::new(), Vec::new());
    let ours = Side::repeat(move || {
        inline.extend(closures().map(FixedBox::<Once, 24>::new));
        let calls = black_box(&mut inline).iter_mut().map(|f| Pin::new(f).call_once((3,)));
        let sum = calls.fold(0, u64::wrapping_add);
        inline.clear();
        sum
    });
    let theirs = Side::repeat(move || {
        boxed.extend(closures().map(|f| -> Box<Once> { Box::new(f) }));
        black_box(&mut boxed).drain(..).map(|f| f(3)).fold(0, u64::wrapping_add)
    });
    case.peer("Box<dyn FnOnce>", None, theirs).run(ours);
}

#[inline]
fn call_and_drop<B>(queue: &mut Vec<B>, call: impl Fn(&mut B, u64) -> u64) -> u64 {
    let calls = black_box(&mut *queue).iter_mut().map(|callable| call(callable, 3));
    let sum = calls.fold(0, u64::wrapping_add);
    queue.clear();
    sum
}

/// A plain component, made from its row number.
trait Component: Relocatable + Copy + Send + Sync + 'static {
    fn new(row: usize) -> Self;
    fn row(&self) -> u64;
}

impl<T, const N: usize> Component for [T; N]
where
    T: Relocatable + Copy + Send + Sync + From<u32> + Into<u64> + 'static,
{
    fn new(row: usize) -> Self {
        [T::from(row as u32); N]
    }

    fn row(&self) -> u64 {
        self[N - 1].into()
    }
}

fn columns<T: Component>(suite: &mut Suite, len: usize, targets: Option<(f64, f64)>) {
    let (over_remove, over_push) = targets.unzip();
    let name = |operation| format!("Erased column of {} bytes: {operation}", size_of::<T>());
    suite.add(&name("swap_remove"), len, move |case| swap_remove::<T>(case, over_remove));
    suite.add(&name("push"), len, move |case| push::<T>(case, over_push));
}

fn digest<T: Component>(rows: &[T]) -> u64 {
    rows.iter().fold(0, |digest, row| digest.wrapping_mul(31).wrapping_add(row.row()))
}

fn our_digest<T: Component>(column: &ErasedVec) -> u64 {
    digest(column.typed::<T>().unwrap())
}

fn their_digest<T: Component>(column: &AnyVec) -> u64 {
    digest(column.downcast_ref::<T>().unwrap().as_slice())
}

fn fill_ours<T: Component>(column: &mut ErasedVec, len: usize) {
    for row in 0..len {
        column.push(T::new(row)).unwrap();
    }
}

fn fill_theirs<T: Component>(column: &mut AnyVec, len: usize) {
    for row in 0..len {
        column.push(AnyValueWrapper::new(T::new(row)));
    }
}

/// Removes random rows until a tenth are left. Neither side is told the type.
fn swap_remove<T: Component>(case: Case, target: Option<f64>) {
    let len = case.len;
    let victims = move |seed| -> Vec<usize> {
        let mut random = fastrand::Rng::with_seed(seed);
        (len / 10..len).rev().map(|last| random.usize(..=last)).collect()
    };
    let ours = Side::fresh(
        len,
        move |seed| {
            let mut column = ErasedVec::of::<T>();
            fill_ours::<T>(&mut column, len);
            (column, victims(seed))
        },
        |(column, victims)| {
            let column = black_box(column);
            victims.iter().for_each(|&index| column.swap_erase(index));
        },
        |(column, _)| our_digest::<T>(column),
    );
    let theirs = Side::fresh(
        len,
        move |seed| {
            let mut column = AnyVec::new::<T>();
            fill_theirs::<T>(&mut column, len);
            (column, victims(seed))
        },
        |(column, victims)| {
            let column = black_box(column);
            victims.iter().for_each(|&index| drop(column.swap_remove(index)));
        },
        |(column, _)| their_digest::<T>(column),
    );
    // Knows the type, so it shows what the memory allows.
    let typed = Side::fresh(
        len,
        move |seed| (Vec::from_iter((0..len).map(T::new)), victims(seed)),
        |(vec, victims)| {
            let vec = black_box(vec);
            victims.iter().for_each(|&index| _ = vec.swap_remove(index));
        },
        |(vec, _)| digest(vec),
    );
    case.peer("any_vec", target, theirs).peer("Vec<T>", None, typed).run(ours);
}

/// Refills a column, with a type check for each row.
fn push<T: Component>(case: Case, target: Option<f64>) {
    let len = case.len;
    let refill_ours = |column: &mut ErasedVec| {
        column.clear();
        fill_ours::<T>(column, len);
    };
    let refill_theirs = |column: &mut AnyVec| {
        column.clear();
        fill_theirs::<T>(column, len);
    };
    let theirs = Side::reuse(AnyVec::new::<T>, refill_theirs, their_digest::<T>);
    let ours = Side::reuse(ErasedVec::of::<T>, refill_ours, our_digest::<T>);
    case.peer("any_vec", target, theirs).run(ours);
}
