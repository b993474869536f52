//! The derive beside `pin-project`, which pins some fields and lends out the others.

use std::pin::pin;

use pin_project::pin_project;
use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec};
use relocate_core::{Init, Kind, Relocatable, init};
use test_support::{Element, Node, SelfRef, keys};

#[pin_project]
#[derive(Relocatable)]
struct Mixed {
    #[pin]
    pinned: FixedVec<Node, 2>,
    movable: SelfRef,
}

#[test]
fn hooks_serve_both_pinned_and_movable_fields() {
    let mixed = |key| {
        init::value(Mixed { pinned: FixedVec::new(), movable: SelfRef::unpinned(key) })
            .then(move |mixed| _ = mixed.project().pinned.emplace(Node::new(key)))
    };
    let mut all = RelocVec::new();
    all.emplace_all((0..20).map(mixed));
    all.rotate_left(7);

    assert_eq!(Mixed::KIND, Kind::Custom);
    let first = all.get_pin(0).unwrap().project();
    // A hook leaves a value that was never pinned free to move.
    let moved_out = pin!(std::mem::replace(first.movable, SelfRef::unpinned(99)));
    assert_eq!((moved_out.key(), keys(&*first.pinned)), (7, vec![7]));
}
