//! Records which elements are alive and where each is pinned.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// How often each thing happened to an element.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Counts {
    /// Constructions and clones.
    pub built: usize,
    /// Calls of a relocation hook.
    pub relocated: usize,
    /// Destructor calls.
    pub dropped: usize,
}

/// Under Miri the maps would take nearly all of the time, so the elements are only counted. Their
/// own pointers still show it a wrong move.
const BY_ADDRESS: bool = !cfg!(miri);

#[derive(Default)]
struct Ledger {
    /// From each live element's id to the address where it is pinned, if it is.
    live: BTreeMap<usize, Option<usize>>,
    /// The other way round, to notice storage that is reused too early.
    pinned: BTreeMap<usize, usize>,
}

thread_local! {
    static TOTALS: Cell<Counts> = const { Cell::new(Counts { built: 0, relocated: 0, dropped: 0 }) };
    static LEDGER: RefCell<Ledger> = RefCell::default();
}

/// What happened while `body` ran.
pub fn count(body: impl FnOnce()) -> Counts {
    let before = TOTALS.get();
    body();
    let after = TOTALS.get();
    Counts {
        built: after.built - before.built,
        relocated: after.relocated - before.relocated,
        dropped: after.dropped - before.dropped,
    }
}

/// How many elements with a destructor are alive.
pub fn live() -> usize {
    let totals = TOTALS.get();
    totals.built.checked_sub(totals.dropped).expect("dropped twice")
}

/// Fails if an element was leaked.
#[track_caller]
pub fn assert_all_dropped() {
    assert_eq!(live(), 0, "elements were leaked");
}

fn edit(change: impl FnOnce(&mut Ledger)) {
    if BY_ADDRESS {
        crate::allocator::unwatched(|| LEDGER.with_borrow_mut(change));
    }
}

/// Returns the new totals.
pub(crate) fn tally(event: impl FnOnce(&mut Counts)) -> Counts {
    let mut totals = TOTALS.get();
    event(&mut totals);
    TOTALS.set(totals);
    totals
}

/// An element's entry in the ledger. It follows the element's bytes, so a duplicate is noticed
/// when the second copy is used or dropped.
#[derive(Debug)]
pub(crate) struct Entry(usize);

impl Entry {
    pub(crate) fn new() -> Self {
        crate::fuse::tick();
        let id = tally(|counts| counts.built += 1).built;
        edit(|ledger| _ = ledger.live.insert(id, None));
        Self(id)
    }

    pub(crate) fn pin(&self, addr: usize) {
        edit(|ledger| {
            ledger.live.insert(self.0, Some(addr));
            let previous = ledger.pinned.insert(addr, self.0);
            assert_eq!(previous, None, "built over an element that was not dropped");
        });
    }

    pub(crate) fn relocate(&self, from: usize, to: usize) {
        self.assert_at(from);
        tally(|counts| counts.relocated += 1);
        edit(|ledger| {
            if let Some(Some(addr)) = ledger.live.get_mut(&self.0) {
                *addr = to;
                // In a permutation, another element may have claimed `from` already.
                if ledger.pinned.get(&from) == Some(&self.0) {
                    ledger.pinned.remove(&from);
                }
                ledger.pinned.insert(to, self.0);
            }
        });
    }

    pub(crate) fn assert_at(&self, addr: usize) {
        if !BY_ADDRESS {
            return;
        }
        let pinned_at = LEDGER.with_borrow(|ledger| ledger.live.get(&self.0).copied());
        let pinned_at = pinned_at.expect("used after it was dropped");
        assert!(pinned_at.is_none_or(|at| at == addr), "moved without its hook");
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        tally(|counts| counts.dropped += 1);
        edit(|ledger| {
            if let Some(addr) = ledger.live.remove(&self.0).expect("dropped twice") {
                ledger.pinned.remove(&addr);
            }
        });
        crate::fuse::tick();
    }
}
