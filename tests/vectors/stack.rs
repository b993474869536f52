//! Adding a large value takes about as much stack as it does with `Vec`, also in a debug build.
#![cfg(not(miri))]

use std::hint::black_box;
use std::pin::Pin;
use std::process::Command;
use std::{env, iter, thread};

use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec, SmallVec};
use relocate_core::Emplace;

const SIZE: usize = 256 << 10;
type Large = [u8; SIZE];

/// Tells a child process which work to do, on a stack with room for how many values.
const TRIAL: &str = "RELOCATE_STACK_TRIAL";

/// The same calls on a new vector of `Large` values, or of bytes.
macro_rules! operations {
    ($new:expr, $bytes:expr) => {
        [
            || black_box(&mut $new).push([7; SIZE]),
            || black_box(&mut $new).insert(0, [7; SIZE]),
            || black_box(&mut $new).extend([[7; SIZE]]),
            || black_box(&mut $new).extend((0..2).map(|_| [7; SIZE])),
            || black_box(&mut $new).extend(iter::from_fn(|| Some([7; SIZE])).take(2)),
            || black_box(&mut $bytes).extend([7; SIZE]),
        ]
    };
}

const NAMES: [&str; 6] =
    ["push", "insert", "extend by an array", "by a map", "by a generator", "by bytes"];

const WORK: [[fn(); 6]; 4] = [
    operations!(Vec::<Large>::new(), Vec::<u8>::new()),
    operations!(RelocVec::<Large>::new(), RelocVec::<u8>::new()),
    operations!(SmallVec::<Large, 0>::new(), SmallVec::<u8, 0>::new()),
    operations!(boxed::<Large, 2>(), boxed::<u8, SIZE>()),
];

fn boxed<T, const N: usize>() -> Pin<Box<FixedVec<T, N>>> {
    Box::emplace(FixedVec::new_in_place())
}

/// An overflow aborts, so each trial has a process of its own.
fn fits(vector: usize, operation: usize, copies: usize) -> bool {
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--exact", "stack::within_one_copy_of_vec"]);
    child.env(TRIAL, format!("{vector} {operation} {copies}")).output().unwrap().status.success()
}

#[test]
fn within_one_copy_of_vec() {
    if let Ok(trial) = env::var(TRIAL) {
        let numbers: Vec<usize> = trial.split(' ').map(|number| number.parse().unwrap()).collect();
        let thread = thread::Builder::new().stack_size(numbers[2] * SIZE + SIZE / 2);
        return thread.spawn(WORK[numbers[0]][numbers[1]]).unwrap().join().unwrap();
    }
    assert!(!fits(0, 0, 0) || !cfg!(debug_assertions), "a trial cannot fail");
    for (operation, name) in NAMES.into_iter().enumerate() {
        let copies = |vector| (0..64).find(|&copies| fits(vector, operation, copies)).unwrap();
        let [std, ours @ ..] = [0, 1, 2, 3].map(copies);
        println!("{name}: {ours:?} copies, and {std} with `Vec`");
        assert!(ours.iter().all(|&ours| ours <= std + 1));
    }
}
