//! The standard traits, and deques inside other things.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{BufRead, Read, Write};
use std::marker::PhantomPinned;

use relocate_containers::{RelocDeque, RelocVec};
use relocate_core::prelude::*;
use relocate_core::{TriviallyRelocatable, init};

/// The bytes, with the ring wrapping after the first `split`.
fn wrapped(bytes: &[u8], split: usize) -> RelocDeque<u8> {
    let mut deque = RelocDeque::with_capacity(bytes.len());
    deque.extend(&bytes[split..]);
    bytes[..split].iter().rev().for_each(|&byte| deque.push_front(byte));
    deque
}

#[test]
fn comparing_and_hashing_ignore_where_the_ring_wraps() {
    let state = RandomState::new();
    for (ours, theirs) in [(0, 0), (1, 2), (2, 1), (3, 1)] {
        let deque = wrapped(b"abc", ours);
        assert_eq!(state.hash_one(&deque), state.hash_one(wrapped(b"abc", theirs)));
        for text in [&b"abc"[..], b"ab", b"abcd", b"xbc", b"aac", b"abx"] {
            let other = wrapped(text, theirs);
            assert_eq!([deque == other, deque == text], [text == b"abc"; 2]);
            assert_eq!(deque.cmp(&other), b"abc"[..].cmp(text));
            assert_eq!(deque.partial_cmp(&other), Some(deque.cmp(&other)));
        }
    }
}

#[test]
fn unpin_elements_are_reached_by_plain_references() {
    let mut deque = wrapped(&[1, 2, 3, 4], 2);
    (&mut deque).into_iter().for_each(|it| *it *= 10);
    deque.range_mut(1..3).for_each(|it| *it += 1);
    *deque.front_mut().unwrap() += 2;
    *deque.back_mut().unwrap() += 3;
    deque[1] += 4;
    deque.as_mut_slices().1[0] += 5;
    deque.retain_mut(|it| std::mem::replace(it, *it + 100) != 12);
    assert_eq!(format!("{deque:?}"), "[125, 136, 143]");
    assert_eq!(format!("{:?}", deque.drain(1..)), "Drain([136, 143])");
}

#[test]
fn it_converts_to_and_from_the_standard_collections() {
    assert_eq!(Vec::from(wrapped(b"abc", 1)), b"abc");
    assert_eq!(RelocDeque::from(VecDeque::from(wrapped(b"abc", 2))), *b"abc");
    assert_eq!(wrapped(b"abc", 1).into_iter().clone().rev().collect::<RelocDeque<_>>(), b"cba");
}

#[test]
fn bytes_go_through_it_as_through_a_pipe() {
    let (mut pipe, mut line, mut rest) = (wrapped(b"one\ntw", 2), String::new(), String::new());
    pipe.read_line(&mut line).unwrap();
    write!(pipe, "o {}", 3).unwrap();
    pipe.read_to_string(&mut rest).unwrap();
    assert_eq!((&*line, &*rest, pipe.len()), ("one\n", "two 3", 0));
}

#[derive(CloneInit, InPlace, Relocatable)]
struct Tree {
    label: u8,
    #[relocatable(rebase)]
    own_label: *const u8,
    children: RelocDeque<Tree>,
    spares: RelocDeque<Option<Tree>>,
    _pin: PhantomPinned,
}

fn leaf(label: u8) -> impl Init<Tree> {
    let (children, spares) = Default::default();
    init::value(Tree { label, own_label: std::ptr::null(), children, spares, _pin: PhantomPinned })
        .then(|tree| *tree.project().own_label = tree.part_ptr(|tree| &tree.label))
}

#[test]
fn it_nests_and_copies_elements_that_are_only_clone_init() {
    let mut forest = RelocDeque::new();
    let mut root = forest.emplace_front(leaf(1)).project();
    root.children.emplace_front(leaf(2));
    root.spares.emplace_back(init::some(leaf(3)));
    let mut forests = RelocVec::from([forest.clone()]);
    drop(forest);
    forests.insert(0, RelocDeque::new());

    let root = &forests[1][0];
    let trees = [root, &root.children[0], root.spares[0].as_ref().unwrap()];
    assert!(trees.iter().all(|tree| tree.own_label == &raw const tree.label));
    assert_eq!(trees.map(|tree| tree.label), [1, 2, 3]);
}

// It is a small, plain value whatever it holds, and covariant.
const _: () = {
    const fn plain<T: Send + Sync + Unpin + TriviallyRelocatable>() {}
    plain::<RelocDeque<PhantomPinned>>();
    assert!(size_of::<Option<RelocDeque<u8>>>() == 4 * size_of::<usize>());
    let _: for<'a> fn(&'a (), RelocDeque<&'static str>) -> RelocDeque<&'a str> = |_, deque| deque;
};
