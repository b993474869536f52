//! Constructors from and for `moveit` and `pinned-init`.

use std::convert::Infallible;
use std::process::Command;

use moveit::New;
use pinned_init::{PinInit, pin_data, pin_init, stack_try_pin_init, try_pin_init};
use relocate_containers::{EmplaceError, RelocVec};
use relocate_core::{Emplace, Init, Relocatable, init};
use test_support::{Element, Node, SelfRef, keys, ledger};

#[test]
fn moveit_builds_in_place() {
    let mut nodes = RelocVec::with_capacity(1);
    let node =
        |key| init::from_moveit(moveit::new::by(move || Node::unpinned(key)).with(Node::settle));
    assert_eq!(ledger::count(|| _ = nodes.emplace(node(0))).relocated, 0);
    nodes.emplace_all((1..4).map(node));
    assert_eq!(keys(&nodes), [0, 1, 2, 3]);
}

fn offer<T, E>(init: impl Init<T, E>) -> impl PinInit<T, E> {
    // SAFETY: the one test that chains a step runs it through `from_pin_init`.
    unsafe { init::into_pin_init(init) }
}

#[pin_data]
#[derive(Relocatable)]
struct Pair {
    #[pin]
    first: SelfRef,
    #[pin]
    second: Node,
}

#[test]
fn pinned_init_builds_our_fields_in_our_vector() {
    let mut pairs = RelocVec::new();
    for key in 0..10 {
        let pair = pin_init!(Pair {
            first <- offer(SelfRef::new(key)),
            second <- offer(Node::new(key + 100)),
        });
        pairs.emplace_at(0, init::from_pin_init(pair));
    }
    assert_eq!((pairs[9].first.key(), pairs[0].second.key()), (0, 109));
}

#[derive(Debug, PartialEq)]
struct Refused;

impl From<Infallible> for Refused {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}

fn failing_pair() -> impl PinInit<Pair, Refused> {
    try_pin_init!(Pair {
        first <- offer(SelfRef::new(1)),
        second <- offer(Node::new(2).try_then(|_| Err(Refused))),
    }? Refused)
}

#[test]
fn errors_cross_both_ways_and_leave_nothing_behind() {
    stack_try_pin_init!(let pair = failing_pair());
    assert_eq!(pair.err(), Some(Refused));

    let mut pairs = RelocVec::new();
    let error = pairs.try_emplace(init::from_pin_init(failing_pair())).err().unwrap();
    assert_eq!(error.without_init(), EmplaceError::Failed(Refused));
    assert!(pairs.is_empty());
    ledger::assert_all_dropped();
}

/// Both crates would leave the node linked and undropped if the panic were let through.
#[test]
#[cfg(not(miri))]
fn a_panic_in_a_foreign_constructor_aborts() {
    const CASE: &str = "ABORTING_CONSTRUCTOR";
    match std::env::var(CASE).as_deref() {
        Ok("moveit") => {
            let new = moveit::new::of(Node::unpinned(0)).with(Node::settle).with(|_| panic!());
            drop(Box::emplace(init::from_moveit(new)));
        }
        Ok(_) => {
            let chained = offer(Node::new(0)).pin_chain(|_| panic!());
            drop(Box::<Node>::emplace(init::from_pin_init(chained)));
        }
        Err(_) => {
            for case in ["moveit", "pinned-init"] {
                let mut child = Command::new(std::env::current_exe().unwrap());
                let output =
                    child.args(["aborts", "--nocapture"]).env(CASE, case).output().unwrap();
                let stderr = String::from_utf8_lossy(&output.stderr);
                assert!(stderr.contains("cannot unwind") && !output.status.success(), "{stderr}");
            }
        }
    }
}
