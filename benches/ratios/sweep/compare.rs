//! Turns two tables of the same operations into cases.

use std::hint::black_box;

use crate::harness::{Side, Suite};
use crate::trivial::PARITY;
use crate::words::digest;

/// A container of elements that each have a key.
pub(super) trait Subject: 'static {
    const NAME: &str;
    /// Whether it boxes each element, so that neither side is expected to win everywhere.
    const BOXED: bool = false;

    fn filled(keys: &[u32]) -> Self;
    fn keys(&self) -> Vec<u32>;
}

/// Takes a container, an empty one, and the keys that the first was filled with. Being called
/// through a pointer adds about a nanosecond to both sides, and keeps the build short.
type Work<S> = fn(&mut S, &mut S, &[u32]);

#[derive(Clone, Copy)]
pub(super) enum Input {
    /// The work leaves the containers fit to run again.
    Same,
    Fresh,
    /// Fresh, and the sides may leave the elements in different orders.
    Unordered,
}

pub(super) type Table<S> = Vec<(&'static str, Input, Work<S>)>;

/// A table is written once, as a macro that takes one of these two to choose between spellings.
macro_rules! ours {
    ($ours:expr, $theirs:expr $(,)?) => {
        $ours
    };
}
macro_rules! theirs {
    ($ours:expr, $theirs:expr $(,)?) => {
        $theirs
    };
}
pub(super) use {ours, theirs};

pub(super) fn compare<Ours: Subject, Peer: Subject>(
    suite: &mut Suite,
    element: &str,
    lengths: &[usize],
    (ours, theirs): (Table<Ours>, Table<Peer>),
) {
    let target = (!Peer::BOXED).then_some(PARITY);
    for ((operation, input, ours), (.., theirs)) in ours.into_iter().zip(theirs) {
        for &len in lengths {
            suite.add(&format!("{}, {element}: {operation}", Ours::NAME), len, move |case| {
                case.peer(Peer::NAME, target, side(len, input, theirs)).run(side(len, input, ours));
            });
        }
    }
}

fn side<S: Subject>(len: usize, input: Input, work: Work<S>) -> Side<'static> {
    let setup = move |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let keys: Vec<u32> = (0..len).map(|_| rng.u32(..)).collect();
        (S::filled(&keys), S::filled(&[]), keys)
    };
    let work = move |(full, other, keys): &mut (S, S, Vec<u32>)| black_box(work)(full, other, keys);
    let checksum = move |(full, other, _): &(S, S, _)| {
        let mut keys = full.keys();
        if let Input::Unordered = input {
            keys.sort_unstable();
        }
        digest([keys, other.keys()])
    };
    match input {
        Input::Same => Side::reuse(move || setup(0), work, checksum),
        Input::Fresh | Input::Unordered => Side::fresh(len, setup, work, checksum),
    }
}
