//! The operations, written once for both sides.

use std::hint::black_box;

use super::elements::Keyed;
use super::lists::List;
use crate::harness::{Side, Suite};
use crate::trivial::PARITY;
use crate::words::digest;

/// Takes a list and the keys that it was filled with. Being called through a pointer adds about
/// a nanosecond to both sides, and keeps the build of this many cases short.
type Work<L> = fn(&mut L, &[u32]);

enum Input {
    /// The work leaves the list fit to run again.
    Same,
    Fresh,
}

type Operation<L> = (&'static str, Input, Work<L>);

fn common<L: List>() -> Vec<Operation<L>> {
    vec![
        ("push, drop", Input::Same, |_, keys| L::push_all(keys)),
        ("collect, drop", Input::Same, |_, keys| L::collect(keys)),
        ("clone, drop", Input::Same, |list, _| list.clone_all()),
        ("iterate", Input::Same, |list, _| {
            black_box(list.elements().iter().fold(0, |sum, element| sum ^ element.key()));
        }),
        ("clear, extend", Input::Same, |list, keys| {
            list.drop_all();
            list.add_values(keys);
        }),
        ("clear, emplace_all", Input::Same, |list, keys| {
            list.drop_all();
            list.add_all(keys);
        }),
        ("insert, erase", Input::Same, |list, keys| {
            list.add_at(keys.len() / 3, 7);
            black_box(list).drop_at(keys.len() / 2);
        }),
        ("swap_erase, push", Input::Same, |list, keys| {
            for (index, &key) in keys.iter().enumerate() {
                list.drop_unordered(index);
                list.add_last(key);
            }
        }),
        ("retain", Input::Fresh, |list, _| list.drop_odd()),
        ("dedup", Input::Fresh, |list, _| list.drop_repeats()),
    ]
}

fn reordering<L: List>() -> Vec<Operation<L>> {
    vec![
        ("rotate", Input::Same, |list, keys| list.rotate(keys.len() * 2 / 7)),
        ("reverse", Input::Same, |list, _| list.flip()),
        ("sort_unstable", Input::Fresh, |list, _| list.order()),
        ("stable sort", Input::Fresh, |list, _| list.order_stably()),
    ]
}

pub(super) fn compare<Ours: List, Peer: List>(suite: &mut Suite, name: &str, lengths: &[usize]) {
    for &len in lengths {
        add::<Ours, Peer>(suite, name, len, common, common);
    }
}

pub(super) fn compare_reordering<Ours: List, Peer: List>(
    suite: &mut Suite,
    name: &str,
    lengths: &[usize],
) {
    for &len in lengths {
        add::<Ours, Peer>(suite, name, len.min(1_000_000), reordering, reordering);
    }
}

fn add<Ours: List, Peer: List>(
    suite: &mut Suite,
    name: &str,
    len: usize,
    ours: fn() -> Vec<Operation<Ours>>,
    theirs: fn() -> Vec<Operation<Peer>>,
) {
    let target = (!Peer::Element::BOXED).then_some(PARITY);
    for ((operation, input, ours), (.., theirs)) in ours().into_iter().zip(theirs()) {
        suite.add(&format!("{name}: {operation}"), len, move |case| {
            case.peer(Peer::NAME, target, side(len, &input, theirs)).run(side(len, &input, ours));
        });
    }
}

fn side<L: List>(len: usize, input: &Input, work: Work<L>) -> Side<'static> {
    let setup = move |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut list, keys): (L, Vec<u32>) = (L::new(), (0..len).map(|_| rng.u32(..)).collect());
        list.add_all(&keys);
        (list, keys)
    };
    let work = move |(list, keys): &mut (L, Vec<u32>)| black_box(work)(list, keys);
    let checksum = |(list, _): &(L, _)| digest(list.elements().iter().map(Keyed::key));
    match input {
        Input::Same => Side::reuse(setup(0), work, checksum),
        Input::Fresh => Side::fresh(len, setup, work, checksum),
    }
}
