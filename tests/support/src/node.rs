use std::cell::Cell;
use std::marker::PhantomPinned;
use std::pin::Pin;
use std::ptr;

use relocate_core::{Kind, Relocatable};

use crate::Element;
use crate::ledger::Entry;

thread_local! {
    static NEWEST: Cell<*const Node> = const { Cell::new(ptr::null()) };
}

/// `Custom`: once settled it is in a doubly linked list with every other settled node, so moving
/// it writes to its siblings.
pub struct Node {
    key: u32,
    linked: bool,
    /// Invariant: null, or a live node that points back to this one.
    older: Cell<*const Node>,
    /// Likewise.
    newer: Cell<*const Node>,
    entry: Entry,
    _pin: PhantomPinned,
}

impl Node {
    /// Tells the older neighbour what comes after it, and the newer one what comes before.
    fn relink(&self, after_older: *const Self, before_newer: *const Self) {
        // SAFETY: each link is null, or points to a live node.
        let (older, newer) = unsafe { (self.older.get().as_ref(), self.newer.get().as_ref()) };
        if let Some(older) = older {
            older.newer.set(after_older);
        }
        match newer {
            Some(newer) => newer.older.set(before_newer),
            None => NEWEST.set(before_newer),
        }
    }
}

impl Element for Node {
    fn unpinned(key: u32) -> Self {
        let (older, newer) = (Cell::new(ptr::null()), Cell::new(ptr::null()));
        Self { key, linked: false, older, newer, entry: Entry::new(), _pin: PhantomPinned }
    }

    fn settle(self: Pin<&mut Self>) {
        // SAFETY: nothing is moved.
        let this = unsafe { self.get_unchecked_mut() };
        this.linked = true;
        this.older.set(NEWEST.get());
        let at: *const Self = ptr::from_mut(this);
        this.entry.pin(at.addr());
        this.relink(at, at);
    }

    fn key(&self) -> u32 {
        let at = ptr::from_ref(self);
        self.entry.assert_at(at.addr());
        if self.linked {
            // SAFETY: each link is null, or points to a live node.
            let (older, newer) = unsafe { (self.older.get().as_ref(), self.newer.get().as_ref()) };
            assert_eq!(older.map_or(at, |older| older.newer.get()), at, "broken link");
            assert_eq!(newer.map_or(NEWEST.get(), |newer| newer.older.get()), at, "broken link");
        }
        self.key
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.key();
        if self.linked {
            self.relink(self.newer.get(), self.older.get());
        }
    }
}

// SAFETY: the hook updates every pointer to the node, and leaves an unlinked one unlinked.
unsafe impl Relocatable for Node {
    const KIND: Kind = Kind::Custom;

    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        assert!(src.addr().abs_diff(dst.addr()) >= size_of::<Self>(), "the places overlap");
        // SAFETY: the source is live and the target vacant.
        unsafe {
            (*src).key();
            src.copy_to_nonoverlapping(dst, 1);
            (*dst).entry.relocate(src.addr(), dst.addr());
            if (*dst).linked {
                (*dst).relink(dst, dst);
            }
            // Whoever still reads the old place finds nonsense.
            src.write_bytes(0xA5, 1);
        }
    }
}
