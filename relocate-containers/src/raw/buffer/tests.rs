//! A vector's elements are one run that stays at the front. These are the other uses of runs.

use core::marker::PhantomPinned;

use relocate_core::{Kind, Moved, Relocatable};

use super::{Buffer, Global, Run};
use crate::raw::Typed;

/// Points to its own key. `KIND` is a `Kind` as a number, and a trivial one leaves the pointer null.
struct Marked<const KIND: usize> {
    key: usize,
    at: *const usize,
    _padding: [u8; 112],
    _pin: PhantomPinned,
}

// SAFETY: `at` is all that depends on the address, and the default `relocate` calls `fix_up` only
// for `FixUp`, so this one does it for `Custom`.
unsafe impl<const KIND: usize> Relocatable for Marked<KIND> {
    const KIND: Kind = [Kind::Trivial, Kind::FixUp, Kind::Custom][KIND];

    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: the caller passes a value that only we can reach.
        unsafe { (*this).at = moved.rebase((*this).at) }
    }

    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: the source is live and the target vacant.
        unsafe {
            src.copy_to_nonoverlapping(dst, 1);
            Self::fix_up(dst, &Moved::new(src.addr(), dst));
        }
    }
}

fn check<const KIND: usize>(old: usize, new: usize, runs: [Run; 2]) {
    let mut buffer = Buffer::new(Typed::<Marked<KIND>>::NEW, Global);
    let slots = || runs.iter().flat_map(|run| (0..run.len).map(|n| (run.from + n, run.to + n)));
    // SAFETY: the runs lie within both capacities, and are filled before the second resize.
    unsafe {
        buffer.try_resize(old, []).unwrap();
        for (key, _) in slots() {
            let slot = buffer.first().add(key);
            let at = if KIND == 0 { core::ptr::null() } else { &raw const (*slot).key };
            slot.write(Marked { key, at, _padding: [0; 112], _pin: PhantomPinned });
        }
        buffer.try_resize(new, runs).unwrap();
        assert_eq!(buffer.capacity(), new);
        for (key, to) in slots() {
            let element = &*buffer.first().add(to);
            assert_eq!(element.key, key);
            assert!(KIND == 0 || (element.at == &raw const element.key && *element.at == key));
        }
    }
}

fn check_each_kind(old: usize, new: usize, runs: [Run; 2]) {
    check::<0>(old, new, runs);
    check::<1>(old, new, runs);
    check::<2>(old, new, runs);
}

/// Four slots are copied, and six reallocated.
#[test]
fn a_ring_grows_and_shrinks_from_every_position() {
    for capacity in [4, 6] {
        for head in 0..capacity {
            for len in [0, 1, capacity - 1, capacity] {
                let front = Run { from: head, to: head, len: len.min(capacity - head) };
                let wrapped = Run { from: 0, to: 0, len: len - front.len };

                let unwrapped = [front, Run { to: capacity, ..wrapped }];
                check_each_kind(capacity, 2 * capacity, unwrapped);
                let still_wrapped = [Run { to: head + 1, ..front }, wrapped];
                check_each_kind(capacity, capacity + 1, still_wrapped);
                if len < capacity {
                    let packed = [Run { to: 0, ..front }, Run { to: front.len, ..wrapped }];
                    check_each_kind(capacity, len, packed);
                }
            }
        }
    }
}
