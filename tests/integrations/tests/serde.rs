//! The vectors through `serde` and `serde_json`.

use relocate_containers::{FixedVec, RelocVec, SmallVec};
use relocate_core::Relocatable;
use serde::de::value::{Error, SeqDeserializer};
use serde::{Deserialize, Deserializer, Serialize};
use test_support::{Element, SelfRef, keys, ledger};

#[derive(Debug, Deserialize, PartialEq, Relocatable, Serialize)]
struct Tree<'a> {
    name: &'a str,
    tags: FixedVec<u8, 2>,
    weights: SmallVec<f32, 1>,
    children: RelocVec<Tree<'a>>,
}

#[test]
fn a_vector_reads_and_writes_as_a_sequence() {
    let leaf = r#"{"name":"leaf","tags":[],"weights":[0.5,2.0],"children":[]}"#;
    let json = format!(r#"{{"name":"root","tags":[1,2],"weights":[],"children":[{leaf}]}}"#);
    let tree: Tree = serde_json::from_str(&json).unwrap();
    assert_eq!((&tree.tags[..], tree.children[0].name), (&[1, 2][..], "leaf"));
    assert_eq!(tree.children[0].weights, [0.5, 2.0]);
    assert_eq!(serde_json::to_string(&tree).unwrap(), json);
}

#[derive(Relocatable)]
struct Pinned(SelfRef);

impl<'de> Deserialize<'de> for Pinned {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(SelfRef::unpinned).map(Self)
    }
}

#[test]
fn pinned_elements_are_read_and_bad_input_leaks_none() {
    let vec: SmallVec<Pinned, 2> = serde_json::from_str("[1, 2, 3]").unwrap();
    assert_eq!(keys(vec.iter().map(|pinned| &pinned.0)), [1, 2, 3]);
    drop(vec);

    let error = serde_json::from_str::<FixedVec<Pinned, 2>>("[1, 2, 3]").err().unwrap();
    assert_eq!(error.to_string(), "no room in a `FixedVec` of capacity 2 at line 1 column 9");
    let error = serde_json::from_str::<RelocVec<Pinned>>("[1, true]").err().unwrap();
    assert!(error.to_string().starts_with("invalid type: boolean `true`, expected u32"));
    let error = serde_json::from_str::<RelocVec<Pinned>>("7").err().unwrap();
    assert!(error.to_string().contains("expected a sequence"));
    ledger::assert_all_dropped();
}

#[test]
fn a_stated_length_is_not_trusted() {
    struct Boastful(Option<u8>);
    impl Iterator for Boastful {
        type Item = u8;
        fn next(&mut self) -> Option<u8> {
            self.0.take()
        }
        fn size_hint(&self) -> (usize, Option<usize>) {
            (1 << 30, Some(1 << 30))
        }
    }
    let input = || SeqDeserializer::<_, Error>::new(Boastful(Some(7)));
    let heap = RelocVec::<u64>::deserialize(input()).unwrap();
    assert!(heap == [7] && heap.capacity() * 8 <= 1 << 20);
    assert_eq!(FixedVec::<u64, 1>::deserialize(input()).unwrap(), [7]);
}
