//! Moving every entry to a new table: to grow, to shrink, or to be rid of the marks of erased ones.
//!
//! `hashbrown` would move them as bytes, and when it rehashes in place a panicking hasher loses
//! entries. So it is never left to run out of room.

use core::mem;

use hashbrown::{HashTable, TryReserveError};
use relocate_core::raw::abort_on_unwind;
use relocate_core::{Relocatable, relocate_at};

use super::{Slot, Slots, Table};
use crate::allocator::Allocator;
use crate::raw::allocator::assert_may_pin;
use crate::{RelocVec, ReserveError};

/// The hasher that `hashbrown` gets. It documents that it calls this whenever entries must move.
#[cold]
pub(super) fn never_moves<K, V>(_: &Slot<K, V>) -> u64 {
    abort_on_unwind(|| unreachable!("`hashbrown` tried to move a pinned entry"))
}

impl<K: Relocatable, V: Relocatable, A: Allocator> Table<K, V, A> {
    #[inline]
    pub(crate) fn try_reserve(
        &mut self,
        additional: usize,
        hash: impl Fn(&K) -> u64,
    ) -> Result<(), ReserveError> {
        if additional <= self.capacity() - self.len() {
            return Ok(());
        }
        self.grow(additional, hash)
    }

    /// Leaves the table at most half full, and no smaller. So one that is only clogged by erased
    /// entries keeps its size, and one that is full doubles.
    #[cold]
    #[inline(never)]
    pub(super) fn grow(
        &mut self,
        additional: usize,
        hash: impl Fn(&K) -> u64,
    ) -> Result<(), ReserveError> {
        let needed = self.len().checked_add(additional).ok_or(ReserveError::CapacityOverflow)?;
        let same_size = self.slots.num_buckets() / 2 + 1;
        let capacity = needed.max(self.len().saturating_mul(2)).max(same_size);
        self.move_to(self.allocate(capacity)?, hash)
    }

    pub(crate) fn try_shrink_to(
        &mut self,
        capacity: usize,
        hash: impl Fn(&K) -> u64,
    ) -> Result<(), ReserveError> {
        // Sizes are powers of two, and a table keeps a slot, or an eighth of its slots, vacant.
        let half = self.slots.num_buckets() / 2;
        let capacity = capacity.max(self.len());
        if capacity > 0 && capacity > half.saturating_sub((half / 8).max(1)) {
            return Ok(());
        }
        let new = self.allocate(capacity)?;
        // The smallest size depends on the platform and on the entry.
        if new.num_buckets() > half { Ok(()) } else { self.move_to(new, hash) }
    }

    fn allocate(&self, capacity: usize) -> Result<Slots<K, V, A>, ReserveError> {
        const { assert_may_pin::<(K, V), A>() };
        let mut slots = HashTable::new_in(self.slots.allocator().clone());
        match slots.try_reserve(capacity, never_moves) {
            Ok(()) => Ok(slots),
            Err(TryReserveError::CapacityOverflow) => Err(ReserveError::CapacityOverflow),
            Err(TryReserveError::AllocError { layout }) => {
                Err(ReserveError::OutOfMemory { layout })
            }
        }
    }

    /// `new` is empty, and has room. After an error or a panic, each entry is where it was.
    fn move_to(
        &mut self,
        mut new: Slots<K, V, A>,
        hash: impl Fn(&K) -> u64,
    ) -> Result<(), ReserveError> {
        if Transfer::<K, V, A>::CAN_GO_BACK {
            // SAFETY: the transfer can be undone.
            unsafe { Transfer::run(&mut self.slots, &mut new, &hash) };
        } else {
            let mut hashes = RelocVec::try_with_capacity_in(self.len(), self.allocator().clone())?;
            hashes.extend(self.iter().map(|(key, _)| hash(key)));
            let mut hashes = hashes.iter();
            let next = |_: &K| abort_on_unwind(|| *hashes.next().expect("one for each entry"));
            // SAFETY: `next` cannot unwind.
            unsafe { Transfer::run(&mut self.slots, &mut new, next) };
        }
        Ok(())
    }
}

/// Takes the entries back if the hasher panics.
///
/// Invariant: the first `moved` entries of `old`, in the order of iteration, are now in another
/// table. Each has left its new address in its old slot.
struct Transfer<'a, K: Relocatable, V: Relocatable, A: Allocator> {
    old: &'a mut Slots<K, V, A>,
    moved: usize,
}

impl<'a, K: Relocatable, V: Relocatable, A: Allocator> Transfer<'a, K, V, A> {
    /// A byte copy leaves the old entry whole, so there is nothing to take back.
    const BY_COPY: bool = <(K, V)>::KIND.is_trivial() && !<(K, V)>::SPARSE;
    const HOLDS_ADDRESS: bool = size_of::<(K, V)>() >= size_of::<*mut (K, V)>();
    const CAN_GO_BACK: bool = Self::BY_COPY || Self::HOLDS_ADDRESS;

    /// Moves the entries to `new`, and swaps the tables.
    ///
    /// # Safety
    ///
    /// `old` must be the slots of a [`Table`], and `new` empty. `hash` may unwind only if
    /// `CAN_GO_BACK`.
    #[inline]
    unsafe fn run(
        old: &'a mut Slots<K, V, A>,
        new: &mut Slots<K, V, A>,
        mut hash: impl FnMut(&K) -> u64,
    ) {
        assert!(old.len() <= new.capacity());
        let mut transfer = Self { old, moved: 0 };
        for slot in transfer.old.iter_mut() {
            // SAFETY: this entry has not moved yet.
            let hash = hash(unsafe { slot.key() });
            let from = slot.as_mut_ptr();
            let to = new.insert_unique(hash, Slot::vacant(), never_moves).into_mut().as_mut_ptr();
            // SAFETY: the entry is live, and the target is a vacant slot of another table. Once the
            // entry has left, its slot is free to hold an address, if that fits.
            unsafe {
                if Self::BY_COPY {
                    from.copy_to_nonoverlapping(to, 1);
                } else {
                    relocate_at(from, to);
                    if Self::HOLDS_ADDRESS {
                        from.cast::<*mut (K, V)>().write_unaligned(to);
                        transfer.moved += 1;
                    }
                }
            }
        }
        transfer.moved = 0;
        mem::swap(transfer.old, new);
    }
}

impl<K: Relocatable, V: Relocatable, A: Allocator> Drop for Transfer<'_, K, V, A> {
    #[inline]
    fn drop(&mut self) {
        for slot in self.old.iter_mut().take(self.moved) {
            let home = slot.as_mut_ptr();
            // SAFETY: the table is unchanged, so it yields the same slots first. Each holds the
            // address of its entry, in a table that outlives us and drops no entry.
            unsafe { relocate_at(home.cast::<*mut (K, V)>().read_unaligned(), home) }
        }
    }
}
