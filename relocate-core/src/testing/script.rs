//! The moves to try, as numbers of slots in an [`Arena`](super::arena::Arena).

use std::vec;
use std::vec::Vec;

use super::VALUES;
use crate::{Kind, Relocatable};

/// Enough for every script, with a vacant slot at each end.
pub(super) const SLOTS: usize = 4 * VALUES + 1;
/// The first slot of the second half.
const FAR: usize = 2 * VALUES + 1;

#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) from: usize,
    pub(super) to: usize,
}

pub(super) enum Move {
    /// Copies the bytes of all these values at once, and only then repairs each.
    Bytes(Vec<Hop>),
    /// Calls `relocate` for each in turn.
    Hook(Vec<Hop>),
    /// Calls `relocate_range` for so many values.
    RangeHook(Hop, usize),
}

/// Builds fresh values in the slots `start`, makes the named moves, and drops the values.
pub(super) struct Script {
    pub(super) start: Vec<usize>,
    pub(super) moves: Vec<(&'static str, Move)>,
}

/// Everything that a container may do to a `T`, simplest first.
pub(super) fn scripts<T: Relocatable>() -> Vec<Script> {
    // The values of a zero-sized range share one address, which slots cannot express.
    let len = if size_of::<T>() == 0 { 1 } else { VALUES };
    let mut scripts = Vec::new();
    if T::KIND != Kind::Custom {
        scripts.push(one_by_one("a byte copy of one value", Move::Bytes));
        scripts.push(ranges_by_bytes(len));
    }
    if !T::KIND.is_trivial() || T::SPARSE {
        scripts.push(one_by_one("`relocate`", Move::Hook));
        scripts.push(ranges_by_hook(len));
    }
    scripts
}

/// The values lie apart, so that a pointer to the end of one is not a pointer to the next.
fn one_by_one(name: &'static str, by: fn(Vec<Hop>) -> Move) -> Script {
    let start: Vec<_> = (1..FAR).step_by(2).collect();
    let moves = start.iter().map(|&from| (name, by(vec![Hop { from, to: from + FAR - 1 }])));
    Script { moves: moves.collect(), start }
}

fn ranges_by_bytes(len: usize) -> Script {
    let range = |from: usize, to: &dyn Fn(usize) -> usize| {
        Move::Bytes((0..len).map(|index| Hop { from: from + index, to: to(index) }).collect())
    };
    let moves = vec![
        ("a reallocation", range(1, &|index| FAR + index)),
        ("a reallocation in place", range(FAR, &|index| FAR + index)),
        ("an overlapping byte copy upwards", range(FAR, &|index| FAR + 1 + index)),
        ("an overlapping byte copy downwards", range(FAR + 1, &|index| FAR - 1 + index)),
        ("a reversal by byte copies", range(FAR - 1, &|index| FAR + len - 2 - index)),
        ("a rotation by byte copies", range(FAR - 1, &|index| FAR - 1 + (index + 3) % len)),
    ];
    Script { start: (1..=len).collect(), moves }
}

fn ranges_by_hook(len: usize) -> Script {
    let range = |from, to, count| Move::RangeHook(Hop { from, to }, count);
    let half = len / 2;
    let swaps = (0..half).flat_map(|index| {
        let (low, high, spare) = (FAR + index, FAR + len - 1 - index, 1);
        [(low, spare), (high, low), (spare, high)].map(|(from, to)| Hop { from, to })
    });
    let (up, down) =
        ("an overlapping `relocate_range` upwards", "an overlapping `relocate_range` downwards");
    let moves = vec![
        ("`relocate_range` to a separate place", range(1, FAR, len)),
        ("`relocate_range` of no values", range(FAR, 1, 0)),
        // A gap opens and closes in the middle, as for an insertion and a removal.
        (up, range(FAR + half, FAR + half + 1, len - half)),
        (down, range(FAR + half + 1, FAR + half, len - half)),
        (up, range(FAR, FAR + 3, len)),
        (down, range(FAR + 3, FAR, len)),
        ("a reversal by `relocate`", Move::Hook(swaps.collect())),
    ];
    Script { start: (1..=len).collect(), moves }
}
