//! Puts into words what the bytes of an arena show.

use core::ops::Range;
use std::format;
use std::string::String;
use std::vec::Vec;

use super::arena::{Arena, POISON, Slot};
use super::memory::{Memory, Word};
use crate::Relocatable;

/// The bytes of each live value by its index, with the slot that it was in.
pub(super) type Snapshot = Vec<(usize, Vec<u8>)>;

/// Without `memory`, only stray writes are found.
pub(super) struct Evidence<'a, T> {
    pub(super) arena: &'a Arena<T>,
    pub(super) memory: Option<&'a Memory>,
    /// The indices of the live values.
    pub(super) values: Range<usize>,
}

impl<T: Relocatable> Evidence<'_, T> {
    pub(super) fn snapshot(&self) -> Snapshot {
        let copy = |value| Some((self.arena.slot_of(value), self.memory?.read(self.bytes(value))));
        self.values.clone().filter_map(copy).collect()
    }

    pub(super) fn stray_write(&self) -> Option<String> {
        let (slot, offset) = self.arena.stray_write()?;
        Some(format!("something wrote to {}", self.describe(slot, offset)))
    }

    /// The value and offset of a byte that changed in a value whose slot is not among `moved`.
    pub(super) fn changed_bystander(
        &self,
        before: &Snapshot,
        moved: impl Fn(usize) -> bool,
    ) -> Option<(usize, usize)> {
        let pairs = before.iter().zip(self.snapshot()).enumerate();
        pairs.filter(|(_, (old, _))| !moved(old.0)).find_map(|(value, (old, new))| {
            Some((value, old.1.iter().zip(new.1).position(|(&old, new)| old != new)?))
        })
    }

    /// The first byte of each moved value that a hook left out.
    pub(super) fn unwritten(&self, before: &Snapshot) -> Vec<String> {
        let pairs = before.iter().zip(self.snapshot()).enumerate();
        let lost = pairs.filter_map(|(value, (old, new))| {
            let offset =
                old.1.iter().zip(new.1).position(|(&old, new)| old != new && new == POISON)?;
            Some(format!("byte {offset} of value {value} was not copied"))
        });
        lost.collect()
    }

    /// Pointers from the values themselves to vacant slots.
    pub(super) fn stale_inside(&self) -> Vec<String> {
        self.stale(Memory::pointers_in)
    }

    /// Pointers to vacant slots from other memory that the values lead to.
    pub(super) fn stale_behind(&self) -> Vec<String> {
        self.stale(Memory::pointers_behind)
    }

    fn stale(&self, search: fn(&Memory, Range<usize>, &Range<usize>) -> Vec<Word>) -> Vec<String> {
        let Some(memory) = self.memory else { return Vec::new() };
        let slots = self.arena.slots();
        let whole = self.arena.addr(0)..self.arena.addr(slots.len());
        let mut found = Vec::new();
        for value in self.values.clone() {
            for Word { path, addr } in search(memory, self.bytes(value), &whole) {
                let distance = addr - whole.start;
                let (slot, offset) = (distance / Arena::<T>::STRIDE, distance % Arena::<T>::STRIDE);
                let ends = slot.checked_sub(1).filter(|_| offset == 0).map(|slot| slots[slot]);
                let target = match (ends, slots[slot]) {
                    (_, Slot::Holds(_)) | (Some(Slot::Holds(_)), _) => continue,
                    (Some(Slot::LeftBy(other)), Slot::Unused) => {
                        format!("the end of the place that value {other} left")
                    }
                    _ => self.describe(slot, offset),
                };
                let source = path[1..]
                    .iter()
                    .fold(format!("byte {} of value {value}", path[0]), |via, offset| {
                        format!("{via} leads to memory whose byte {offset}")
                    });
                // The further into a node, the likelier that the word belongs to a neighbour.
                let remoteness = (path.len(), path[1..].last().copied());
                found.push((remoteness, format!("{source} still points to {target}")));
            }
        }
        found.sort_by_key(|&(remoteness, _)| remoteness);
        found.into_iter().map(|(_, line)| line).collect()
    }

    fn describe(&self, slot: usize, offset: usize) -> String {
        match self.arena.slots()[slot] {
            Slot::LeftBy(value) => format!("byte {offset} of the place that value {value} left"),
            _ => format!("byte {offset} of a place where no value is"),
        }
    }

    fn bytes(&self, value: usize) -> Range<usize> {
        let start = self.arena.addr(self.arena.slot_of(value));
        start..start + size_of::<T>()
    }
}
