//! The operations that every relocatable element allows.

use std::mem;

use relocate_containers::prelude::*;
use relocate_containers::{EmplaceError, RelocVec, ReserveError};
use relocate_core::{Emplace, Init, emplace};

use super::{Choices, Operation, Pair, Subject};
use crate::allocator::refusing;
use crate::{Element, fuse, keys};

/// Ticks on each call, and reports whatever size it is told to.
pub(super) struct Liar<I>(pub(super) I, pub(super) usize);

impl<I: Iterator> Iterator for Liar<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        fuse::tick();
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        fuse::tick();
        (self.1, Some(self.1))
    }
}

impl<T: Element, S: Subject<T>> Pair<T, S> {
    /// Every operation that works on pinned elements.
    pub fn operations() -> Vec<Operation<T, S>> {
        vec![
            Self::add_one,
            Self::try_add_one,
            Self::extend,
            Self::extend_from_slice,
            Self::resize,
            Self::append,
            Self::reserve,
            Self::shrink,
            Self::truncate,
            Self::erase,
            Self::swap_erase,
            Self::take,
            Self::take_tail,
            Self::move_whole,
            Self::retain,
            Self::dedup,
            Self::replace,
            Self::duplicate,
            Self::permute,
            Self::sort,
            Self::select,
        ]
    }

    pub(super) fn fill(&mut self, choices: &mut Choices) {
        let new = self.fresh_keys(choices.up_to(self.room().min(9)));
        self.model.extend(&new);
        self.vec.emplace_all(new.into_iter().map(T::new));
        let new = self.fresh_keys(choices.up_to(4));
        self.other_model.extend(&new);
        self.other.emplace_all(new.into_iter().map(T::new));
    }

    /// Whether a `try_` method finds room for `count` more, if the allocator refuses when `starved`.
    fn has_room(&self, count: usize, starved: bool) -> bool {
        self.model.len() + count <= self.vec.capacity() || (self.fixed.is_none() && !starved)
    }

    fn add_one(&mut self, choices: &mut Choices) {
        if self.room() == 0 {
            return;
        }
        let (key, len) = (self.fresh_keys(1)[0], self.model.len());
        let (index, way) = (choices.up_to(len), choices.up_to(3));
        self.model.insert(if way < 2 { len } else { index }, key);
        match way {
            0 => self.vec.push(T::unpinned(key)),
            1 => assert_eq!(self.vec.emplace(T::new(key)).key(), key),
            2 => self.vec.insert(index, T::unpinned(key)),
            _ => assert_eq!(self.vec.emplace_at(index, T::new(key)).key(), key),
        }
    }

    fn try_add_one(&mut self, choices: &mut Choices) {
        let (key, len) = (self.fresh_keys(1)[0], self.model.len());
        let (starved, at_end, by_value) = (choices.flip(), choices.flip(), choices.flip());
        let index = if at_end { len } else { choices.up_to(len.min(255)) };
        let (fits, fails) = (self.has_room(1, starved), !by_value && choices.flip());
        if fits && !fails {
            self.model.insert(index, key);
        }
        let vec = &mut self.vec;
        if by_value {
            let value = T::unpinned(key);
            let add = || if at_end { vec.try_push(value) } else { vec.try_insert(index, value) };
            let returned = refusing(starved, add).err().map(|no_room| no_room.value.key());
            return assert_eq!(returned, (!fits).then_some(key));
        }
        let init = T::new(key).try_then(|_| if fails { Err("refused") } else { Ok(()) });
        let add = || if at_end { vec.try_emplace(init) } else { vec.try_emplace_at(index, init) };
        match refusing(starved, add) {
            Ok(element) => assert!(fits && !fails && element.key() == key),
            Err(EmplaceError::Failed(error)) => assert!(fits && fails && error == "refused"),
            Err(EmplaceError::NoRoom(no_room)) => {
                assert!(!fits);
                assert_eq!(Box::try_emplace(no_room.value).is_err(), fails);
            }
        }
    }

    fn extend(&mut self, choices: &mut Choices) {
        let new = self.fresh_keys(choices.up_to(self.room().min(10)));
        self.model.extend(&new);
        let keys = Liar(new.into_iter(), choices.up_to(50));
        if choices.flip() {
            self.vec.extend(keys.map(T::unpinned));
        } else {
            self.vec.emplace_all(keys.map(T::new));
        }
    }

    fn extend_from_slice(&mut self, choices: &mut Choices) {
        let (count, starved) = (self.other_model.len(), choices.flip());
        if count > self.room() && self.fixed.is_none() {
            return;
        }
        let fits = self.has_room(count, starved);
        if fits {
            self.model.extend(&self.other_model);
        }
        let result = refusing(starved, || self.vec.try_extend_from_slice(&self.other));
        assert_eq!(result.is_ok(), fits);
    }

    fn resize(&mut self, choices: &mut Choices) {
        let len = choices.up_to(self.model.len() + self.room().min(8));
        let key = self.fresh_keys(1)[0];
        self.model.resize(len, key);
        match choices.up_to(2) {
            0 => self.vec.resize(len, T::unpinned(key)),
            1 => self.vec.resize_with(len, || T::unpinned(key)),
            _ => self.vec.resize_emplace(len, || T::new(key)),
        }
    }

    fn append(&mut self, choices: &mut Choices) {
        let starved = choices.flip();
        let fits = self.has_room(self.other_model.len(), starved);
        if fits {
            self.model.append(&mut self.other_model);
        }
        assert_eq!(refusing(starved, || self.vec.try_append(&mut self.other)).is_ok(), fits);
    }

    fn reserve(&mut self, choices: &mut Choices) {
        let (count, starved, exact) = (choices.up_to(12), choices.flip(), choices.flip());
        let (fits, old) = (self.has_room(count, starved), self.vec.capacity());
        let vec = &mut self.vec;
        let reserve = || if exact { vec.try_reserve_exact(count) } else { vec.try_reserve(count) };
        let (result, needed) = (refusing(starved, reserve), self.model.len() + count);
        let new = self.vec.capacity();
        match result {
            Ok(()) if needed <= old => assert_eq!(new, old),
            Ok(()) if exact => assert_eq!(new, needed),
            Ok(()) => assert!((needed.max(2 * old)..=needed.max(2 * old).max(8)).contains(&new)),
            Err(ReserveError::Full { capacity }) => assert_eq!(Some(capacity), self.fixed),
            Err(error) => assert!(matches!(error, ReserveError::OutOfMemory { .. }) && new == old),
        }
        assert_eq!(result.is_ok(), fits);
    }

    fn shrink(&mut self, choices: &mut Choices) {
        let (wanted, starved, old) = (choices.up_to(10), choices.flip(), self.vec.capacity());
        refusing(starved, || self.vec.shrink_to(wanted));
        let inline = S::empty().capacity();
        let expected = wanted.max(self.model.len()).min(old).max(inline);
        assert_eq!(self.vec.capacity(), if starved && expected > inline { old } else { expected });
    }

    fn truncate(&mut self, choices: &mut Choices) {
        let len = choices.up_to(self.model.len() + 2);
        self.model.truncate(len);
        if len == 0 { self.vec.clear() } else { self.vec.truncate(len) }
    }

    fn erase(&mut self, choices: &mut Choices) {
        let range = choices.range(self.model.len());
        self.model.drain(range.clone());
        self.vec.erase(range);
    }

    /// An element's index, if there are any.
    pub(super) fn index(&self, choices: &mut Choices) -> Option<usize> {
        self.model.len().checked_sub(1).map(|last| choices.up_to(last))
    }

    fn swap_erase(&mut self, choices: &mut Choices) {
        let Some(index) = self.index(choices) else { return };
        self.model.swap_remove(index);
        self.vec.swap_erase(index);
    }

    fn take(&mut self, choices: &mut Choices) {
        let Some(index) = self.index(choices) else { return };
        match choices.up_to(3) {
            0 => mem::forget(self.vec.take(index)),
            1 => {
                self.other_model.insert(0, self.model.remove(index));
                self.other.emplace_at(0, self.vec.take(index));
            }
            2 => {
                self.other_model.push(self.model.swap_remove(index));
                self.other.emplace(self.vec.swap_take(index));
            }
            _ => {
                let key = self.model.remove(index);
                assert_eq!(Box::emplace(self.vec.take(index)).key(), key);
            }
        }
    }

    fn take_tail(&mut self, choices: &mut Choices) {
        let at = choices.up_to(self.model.len());
        let expected = self.model.split_off(at);
        emplace!(let mut tail = self.vec.take_tail(at));
        assert_eq!(keys(&*tail), expected);
        if self.other_model.len() < 8 {
            self.other_model.extend(expected);
            self.other.append(&mut tail);
        }
    }

    fn move_whole(&mut self, _: &mut Choices) {
        let moved = Box::emplace(self.vec.take_all());
        assert!(mem::replace(&mut self.vec, moved).is_empty());
    }

    fn retain(&mut self, choices: &mut Choices) {
        let verdicts: Vec<bool> = self.model.iter().map(|_| choices.up_to(2) != 0).collect();
        let mut visits = mem::take(&mut self.model).into_iter().zip(verdicts);
        self.model.extend(visits.clone().filter_map(|(key, keep)| keep.then_some(key)));
        self.vec.retain(|element| {
            fuse::tick();
            let (key, keep) = visits.next().expect("each element is visited once");
            assert_eq!(element.key(), key);
            keep
        });
        assert_eq!(visits.next(), None);
    }

    fn dedup(&mut self, choices: &mut Choices) {
        if choices.flip() {
            self.model.dedup();
            self.vec.dedup();
        } else {
            self.model.dedup_by_key(|key| *key / 3);
            self.vec.dedup_by_key(|element| {
                fuse::tick();
                element.key() / 3
            });
        }
    }

    fn replace(&mut self, choices: &mut Choices) {
        assert!(self.vec.get_pin(self.model.len()).is_none());
        let Some(index) = self.index(choices) else { return };
        self.model[index] = self.fresh_keys(1)[0];
        self.vec.get_pin(index).expect("in bounds").set(T::unpinned(self.model[index]));
        self.vec.iter_pin().nth(index).expect("in bounds").settle();
    }

    fn duplicate(&mut self, choices: &mut Choices) {
        let clone = if choices.flip() {
            Box::emplace(self.vec.clone_init())
        } else {
            let mut clone = Box::pin(S::empty());
            clone.extend(self.vec.iter().cloned());
            clone
        };
        assert_eq!(keys(&*clone), self.model);
        assert_eq!(keys(&RelocVec::from_iter(clone.iter().cloned())), self.model);
    }
}
