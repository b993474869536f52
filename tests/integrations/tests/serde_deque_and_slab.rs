//! `RelocDeque` and `RelocSlab` through `serde_json`.

use relocate_containers::slab::Key;
use relocate_containers::{RelocDeque, RelocSlab};
use serde_json::{from_str, to_string};

#[test]
fn a_deque_is_a_sequence() {
    let mut deque: RelocDeque<u8> = from_str("[2, 3]").unwrap();
    deque.push_front(1);
    assert_eq!(to_string(&deque).unwrap(), "[1,2,3]");
}

#[test]
fn keys_find_the_same_after_a_round_trip() {
    let mut slab = RelocSlab::new();
    let keys = [1, 2, 3].map(|value: u8| slab.insert(value));
    slab.erase(keys[0]);
    let text = to_string(&(&slab, keys)).unwrap();
    assert_eq!(text, "[[[3,2],[[2,1],[1,1],[0,2]],[]],[[0,1],[1,1],[2,1]]]");
    let (mut copy, keys): (RelocSlab<u8>, [Key; 3]) = from_str(&text).unwrap();
    assert_eq!(copy.insert(4), slab.insert(4));
    assert_eq!(keys.map(|key| copy.get(key)), [None, Some(&2), Some(&3)]);
}

#[test]
fn a_slot_that_has_used_up_its_generations_stays_retired() {
    let mut slab: RelocSlab<u8> = from_str("[[7], [[0, 4294967295]], []]").unwrap();
    slab.clear();
    assert_eq!(to_string(&slab).unwrap(), "[[],[],[0]]");
    let mut copy: RelocSlab<u8> = from_str("[[],[],[0]]").unwrap();
    assert_eq!(to_string(&copy.insert(8)).unwrap(), "[1,1]");
}

#[test]
fn keys_that_do_not_fit_are_an_error() {
    for (text, expected) in [
        ("[[1, 2], [[0, 1]], []]", "a key for each value"),
        ("[[1, 2], [[0, 1], [0, 2]], []]", "exactly once"),
        ("[[1], [[4000000000, 1]], []]", "exactly once"),
        ("[[1], [[0, 1]], [0]]", "exactly once"),
        ("[[1], [[0, 0]], []]", "nonzero"),
    ] {
        let error = from_str::<RelocSlab<u8>>(text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}
