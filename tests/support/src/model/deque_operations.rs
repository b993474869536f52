//! The operations on a deque that every relocatable element allows.

use std::mem;

use relocate_containers::prelude::*;
use relocate_containers::{EmplaceError, RelocDeque, RelocVec, ReserveError};
use relocate_core::{Emplace, Init};

use super::deque::{Operation, Rings};
use super::operations::Liar;
use super::{Choices, Supply};
use crate::allocator::refusing;
use crate::{Element, fuse, keys};

impl<T: Element, A: Supply> Rings<T, A> {
    /// Every operation that works on pinned elements.
    pub fn operations() -> Vec<Operation<T, A>> {
        vec![
            Self::add_one,
            Self::try_add_one,
            Self::extend,
            Self::extend_from_slice,
            Self::resize,
            Self::append,
            Self::reserve,
            Self::shrink,
            Self::erase_one,
            Self::erase,
            Self::take,
            Self::split_off,
            Self::retain,
            Self::replace,
            Self::duplicate,
            Self::permute,
            Self::sort,
            Self::through_a_vector,
        ]
    }

    /// Whether a `try_` method finds room for `count` more, if the allocator refuses when `starved`.
    fn has_room(&self, count: usize, starved: bool) -> bool {
        !starved || self.model.len() + count <= self.deque.capacity()
    }

    /// A way to add one element, and the index that it gives: the front, the back, or any.
    fn place(&self, choices: &mut Choices) -> (usize, usize) {
        let (way, len) = (choices.up_to(2), self.model.len());
        (way, [0, len, choices.up_to(len)][way])
    }

    fn add_one(&mut self, choices: &mut Choices) {
        let (key, (way, index)) = (self.fresh_keys(1)[0], self.place(choices));
        self.model.insert(index, key);
        match (way, choices.flip()) {
            (0, true) => self.deque.push_front(T::unpinned(key)),
            (1, true) => self.deque.push_back(T::unpinned(key)),
            (_, true) => self.deque.insert(index, T::unpinned(key)),
            (0, _) => assert_eq!(self.deque.emplace_front(T::new(key)).key(), key),
            (1, _) => assert_eq!(self.deque.emplace_back(T::new(key)).key(), key),
            _ => assert_eq!(self.deque.emplace_at(index, T::new(key)).key(), key),
        }
    }

    fn try_add_one(&mut self, choices: &mut Choices) {
        let (key, (way, index)) = (self.fresh_keys(1)[0], self.place(choices));
        let (starved, by_value) = (choices.flip(), choices.flip());
        let (fits, fails) = (self.has_room(1, starved), !by_value && choices.flip());
        if fits && !fails {
            self.model.insert(index, key);
        }
        let deque = &mut self.deque;
        if by_value {
            let value = T::unpinned(key);
            let result = refusing(starved, || match way {
                0 => deque.try_push_front(value),
                1 => deque.try_push_back(value),
                _ => deque.try_insert(index, value),
            });
            return assert_eq!(result.err().map(|it| it.value.key()), (!fits).then_some(key));
        }
        let init = T::new(key).try_then(|_| if fails { Err("refused") } else { Ok(()) });
        let result = refusing(starved, || match way {
            0 => deque.try_emplace_front(init),
            1 => deque.try_emplace_back(init),
            _ => deque.try_emplace_at(index, init),
        });
        match result {
            Ok(element) => assert!(fits && !fails && element.key() == key),
            Err(EmplaceError::Failed(error)) => assert!(fits && fails && error == "refused"),
            Err(EmplaceError::NoRoom(no_room)) => {
                assert!(!fits);
                assert_eq!(Box::try_emplace(no_room.value).is_err(), fails);
            }
        }
    }

    fn extend(&mut self, choices: &mut Choices) {
        let new = self.fresh_keys(choices.up_to(10));
        self.model.extend(&new);
        let keys = Liar(new.into_iter(), choices.up_to(20));
        if choices.flip() {
            self.deque.extend(keys.map(T::unpinned));
        } else {
            self.deque.emplace_all(keys.map(T::new));
        }
    }

    fn extend_from_slice(&mut self, choices: &mut Choices) {
        let (values, starved) = (self.other.as_slices().0, choices.flip());
        let fits = self.has_room(values.len(), starved);
        if fits {
            self.model.extend(keys(values));
        }
        assert_eq!(refusing(starved, || self.deque.try_extend_from_slice(values)).is_ok(), fits);
    }

    fn resize(&mut self, choices: &mut Choices) {
        let (len, key) = (choices.up_to(self.model.len() + 8), self.fresh_keys(1)[0]);
        self.model.resize(len, key);
        match choices.up_to(2) {
            0 => self.deque.resize(len, T::unpinned(key)),
            1 => self.deque.resize_with(len, || T::unpinned(key)),
            _ => self.deque.resize_emplace(len, || T::new(key)),
        }
    }

    fn append(&mut self, choices: &mut Choices) {
        let starved = choices.flip();
        let fits = self.has_room(self.other_model.len(), starved);
        if fits {
            self.model.append(&mut self.other_model);
        }
        assert_eq!(refusing(starved, || self.deque.try_append(&mut self.other)).is_ok(), fits);
    }

    fn reserve(&mut self, choices: &mut Choices) {
        let (count, starved, exact) = (choices.up_to(12), choices.flip(), choices.flip());
        let (fits, old) = (self.has_room(count, starved), self.deque.capacity());
        let reserve = if exact { RelocDeque::try_reserve_exact } else { RelocDeque::try_reserve };
        let result = refusing(starved, || reserve(&mut self.deque, count));
        let (needed, new) = (self.model.len() + count, self.deque.capacity());
        match result {
            Ok(()) if needed <= old => assert_eq!(new, old),
            Ok(()) if exact => assert_eq!(new, needed),
            Ok(()) => assert!((needed.max(2 * old)..=needed.max(2 * old).max(8)).contains(&new)),
            Err(error) => assert!(matches!(error, ReserveError::OutOfMemory { .. }) && new == old),
        }
        assert_eq!(result.is_ok(), fits);
    }

    fn shrink(&mut self, choices: &mut Choices) {
        let (wanted, starved, old) = (choices.up_to(24), choices.flip(), self.deque.capacity());
        refusing(starved, || self.deque.shrink_to(wanted));
        let expected = wanted.max(self.model.len()).min(old);
        let stays = size_of::<T>() == 0 || (starved && expected != 0);
        assert_eq!(self.deque.capacity(), if stays { old } else { expected });
    }

    fn erase_one(&mut self, choices: &mut Choices) {
        let (index, Self { deque, model, .. }) = (choices.up_to(self.model.len()), self);
        match choices.up_to(3) {
            0 => assert_eq!(model.pop_front().is_some(), deque.erase_front()),
            1 => assert_eq!(model.pop_back().is_some(), deque.erase_back()),
            2 => {
                assert_eq!(model.swap_remove_front(index).is_some(), deque.swap_erase_front(index))
            }
            _ => assert_eq!(model.swap_remove_back(index).is_some(), deque.swap_erase_back(index)),
        }
    }

    fn erase(&mut self, choices: &mut Choices) {
        if choices.up_to(3) == 0 {
            let len = choices.up_to(self.model.len() + 2);
            self.model.truncate(len);
            return if len == 0 { self.deque.clear() } else { self.deque.truncate(len) };
        }
        let range = choices.range(self.model.len());
        self.model.drain(range.clone());
        self.deque.erase(range);
    }

    fn take(&mut self, choices: &mut Choices) {
        let index = choices.up_to(self.model.len());
        let Self { deque, model, other, other_model, .. } = self;
        mem::forget(deque.take(index));
        drop(deque.take_front());
        let (expected, taken) = match choices.up_to(2) {
            0 => (model.pop_front(), deque.take_front().map(|it| other.emplace_front(it).key())),
            1 => (model.pop_back(), deque.take_back().map(|it| other.emplace_front(it).key())),
            _ => (model.remove(index), deque.take(index).map(|it| other.emplace_front(it).key())),
        };
        assert_eq!(taken, expected);
        expected.into_iter().for_each(|key| other_model.push_front(key));
    }

    fn split_off(&mut self, choices: &mut Choices) {
        let at = choices.up_to(self.model.len());
        self.other_model.append(&mut self.model.split_off(at));
        self.other.append(&mut self.deque.split_off(at));
    }

    fn retain(&mut self, choices: &mut Choices) {
        let verdicts: Vec<bool> = self.model.iter().map(|_| choices.up_to(2) != 0).collect();
        let mut visits = mem::take(&mut self.model).into_iter().zip(verdicts);
        self.model.extend(visits.clone().filter_map(|(key, keep)| keep.then_some(key)));
        self.deque.retain(|element| {
            fuse::tick();
            let (key, keep) = visits.next().expect("each element is visited once");
            assert_eq!(element.key(), key);
            keep
        });
        assert_eq!(visits.next(), None);
    }

    fn replace(&mut self, choices: &mut Choices) {
        let (index, key) = (choices.up_to(self.model.len()), self.fresh_keys(1)[0]);
        let Some(old) = self.model.get_mut(index) else {
            return assert!(self.deque.get_pin(index).is_none() && self.deque.get(index).is_none());
        };
        *old = key;
        self.deque.get_pin(index).expect("in bounds").set(T::unpinned(key));
        self.deque.iter_pin().nth(index).expect("in bounds").settle();
    }

    fn duplicate(&mut self, choices: &mut Choices) {
        let mut clone = self.deque.clone();
        if choices.flip() {
            clone.emplace_front(T::new(0));
            clone.clone_from(&self.deque);
        }
        assert!(clone == self.deque && self.model == keys(&clone));
    }

    fn permute(&mut self, choices: &mut Choices) {
        let len = self.model.len();
        let (a, b) = (choices.up_to(len), choices.up_to(len));
        match choices.up_to(2) {
            0 if a.max(b) < len => (self.model.swap(a, b), self.deque.swap(a, b)),
            1 => (self.model.rotate_left(a), self.deque.rotate_left(a)),
            _ => (self.model.rotate_right(a), self.deque.rotate_right(a)),
        };
    }

    fn sort(&mut self, _: &mut Choices) {
        assert_eq!(self.model, keys(&*self.deque.make_contiguous()));
        self.model.make_contiguous().sort();
        self.deque.make_contiguous().sort();
    }

    fn through_a_vector(&mut self, _: &mut Choices) {
        let vec = RelocVec::from(mem::replace(&mut self.deque, RelocDeque::new_in(A::get())));
        assert_eq!(self.model, keys(&vec));
        self.deque = vec.into();
    }
}
