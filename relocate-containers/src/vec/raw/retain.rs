//! Removing the elements that a predicate picks, in one pass.

use core::mem::needs_drop;
use core::pin::Pin;

use relocate_core::{Kind, Relocatable, relocate_at};

use super::RawVec;
use super::gap::Gap;
use crate::raw::Typed;
use crate::raw::storage::Slots;

impl<T: Relocatable, S: Slots<Element = Typed<T>>> RawVec<S> {
    #[inline]
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(Pin<&mut T>) -> bool) {
        // A mispredicted branch costs more than moving a small element that is about to go.
        let move_all = const {
            size_of::<T>() <= 64
                && match T::KIND {
                    Kind::Trivial => !needs_drop::<T>(),
                    Kind::FixUp => true,
                    Kind::Custom => false,
                }
        };
        // SAFETY: `compact` passes a live element that nothing else borrows.
        unsafe { self.compact(0, move_all, |this, _| keep(Pin::new_unchecked(&mut *this))) }
    }

    #[inline]
    pub(crate) fn dedup_by(&mut self, mut same: impl FnMut(&T, &T) -> bool) {
        if self.len > 1 {
            // SAFETY: the first element is kept, so a live one always precedes `kept_end`.
            unsafe { self.compact(1, false, |this, kept_end| !same(&*this, &*kept_end.sub(1))) }
        }
    }

    /// Keeps the elements before `from`, and those after it that `keep` picks. `keep` gets the
    /// element and the end of those kept so far. Each rejected one is dropped before the next call.
    ///
    /// With `move_all`, an element moves down whether or not it stays, so no branch depends on the
    /// verdict unless there is a destructor to run.
    ///
    /// # Safety
    ///
    /// `from` must be at most the length.
    #[inline(always)]
    unsafe fn compact(
        &mut self,
        from: usize,
        move_all: bool,
        mut keep: impl FnMut(*mut T, *mut T) -> bool,
    ) {
        // A few trivial elements are copied onto themselves sooner than the first rejection, which
        // is a mispredicted branch, is found.
        let onto_self = move_all && T::KIND.is_trivial();
        let find_first = !onto_self || self.len * size_of::<T>() > 256;
        // SAFETY: whenever `keep` or a destructor runs, the gap covers exactly the slots that are
        // vacant or being dropped, so a panic closes it and loses nothing. Unless `onto_self`,
        // elements move only once the gap is open, and so between distinct slots.
        unsafe {
            let mut gap = Gap::at(self, from, Typed::<T>::NEW);
            while find_first && gap.end < gap.total {
                let this = gap.first.add(gap.end);
                if !keep(this, this) {
                    gap.swallow(1).drop_in_place();
                    break;
                }
                gap.start += 1;
                gap.end += 1;
            }

            while gap.end < gap.total {
                let (this, slot) = (gap.first.add(gap.end), gap.first.add(gap.start));
                let kept = keep(this, slot);
                gap.end += 1;
                if move_all {
                    if onto_self {
                        this.copy_to(slot, 1)
                    } else {
                        relocate_at(this, slot)
                    }
                    gap.start += usize::from(kept);
                    if !kept {
                        slot.drop_in_place();
                    }
                } else if kept {
                    relocate_at(this, slot);
                    gap.start += 1;
                } else {
                    this.drop_in_place();
                }
            }
        }
    }
}
