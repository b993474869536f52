//! The operations on a deque that return elements by value.

use std::mem;

use relocate_containers::RelocDeque;

use super::deque::{Operation, Rings};
use super::unpin_operations::read_some;
use super::{Choices, Supply};
use crate::Element;

impl<T: Element + Unpin, A: Supply> Rings<T, A> {
    /// Every operation, with those that need `T: Unpin`.
    pub fn unpin_operations() -> Vec<Operation<T, A>> {
        [Self::operations(), vec![Self::remove, Self::drain, Self::consume]].concat()
    }

    fn remove(&mut self, choices: &mut Choices) {
        let (index, picked) = (choices.up_to(self.model.len()), choices.flip());
        let Self { deque, model, .. } = self;
        let (expected, removed) = match choices.up_to(6) {
            0 => (model.pop_front(), deque.pop_front()),
            1 => (model.pop_back(), deque.pop_back()),
            2 => (picked.then(|| model.pop_front()).flatten(), deque.pop_front_if(|_| picked)),
            3 => (picked.then(|| model.pop_back()).flatten(), deque.pop_back_if(|_| picked)),
            4 => (model.swap_remove_front(index), deque.swap_remove_front(index)),
            5 => (model.swap_remove_back(index), deque.swap_remove_back(index)),
            _ => (model.remove(index), deque.remove(index)),
        };
        assert_eq!(removed.map(|element| element.key()), expected);
    }

    fn drain(&mut self, choices: &mut Choices) {
        let range = choices.range(self.model.len());
        let expected = self.model.drain(range.clone()).collect();
        read_some(self.deque.drain(range), expected, choices);
    }

    fn consume(&mut self, choices: &mut Choices) {
        let expected = mem::take(&mut self.model).into();
        let deque = mem::replace(&mut self.deque, RelocDeque::new_in(A::get()));
        read_some(deque.into_iter(), expected, choices);
    }
}
