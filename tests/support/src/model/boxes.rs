//! Passes values of mixed types among `SmallBox`es and `FixedBox`es, which are themselves elements
//! of vectors, and compares with plain vectors of keys.

use std::any::Any;

use relocate_containers::{FixedBox, RelocVec, SmallBox, unsize};

use super::Choices;
use crate::allocator::refusing;
use crate::{Aligned, Element, Empty, Node, Owner, Plain, SelfRef, fuse, ledger};

type Small = SmallBox<dyn Any, 16>;
type Fixed = FixedBox<dyn Any, 48>;

#[derive(Default)]
struct Boxes {
    small: RelocVec<Small>,
    fixed: RelocVec<Fixed>,
}

/// The keys in [`Boxes`], with `None` for a vacant box.
#[derive(Debug, Default, PartialEq)]
struct Keys {
    small: Vec<u32>,
    fixed: Vec<Option<u32>>,
}

impl Boxes {
    fn keys(&self) -> Keys {
        fn key(value: &dyn Any) -> u32 {
            fn of<T: Element>(value: &dyn Any) -> Option<u32> {
                value.downcast_ref().map(T::key)
            }
            let types =
                [of::<Plain>, of::<Owner>, of::<SelfRef>, of::<Node>, of::<Aligned>, of::<Empty>];
            types.iter().find_map(|of| of(value)).expect("one of the test elements")
        }
        let small = self.small.iter().map(|boxed| key(&**boxed));
        let fixed = self.fixed.iter().map(|boxed| (!boxed.is_vacant()).then(|| key(&**boxed)));
        Keys { small: small.collect(), fixed: fixed.collect() }
    }

    fn add_small<T: Element>(&mut self, model: &mut Keys, key: u32, choose: &mut Choices) {
        let (key, starved) = (if size_of::<T>() == 0 { 0 } else { key }, choose.flip());
        let spills = size_of::<T>() != 0 && !T::KIND.is_trivial();
        let boxed = refusing(starved, || Small::try_emplace(T::new(key), unsize!()).ok());
        assert_eq!(boxed.is_none(), starved && spills);
        if let Some(boxed) = boxed {
            model.small.insert(0, key);
            self.small.insert(0, boxed);
        }
    }

    /// The operations that name a type which fits a `FixedBox`.
    fn trade<T: Element>(&mut self, model: &mut Keys, key: u32, choose: &mut Choices) {
        let index = choose.up_to(model.fixed.len());
        match (choose.up_to(3), self.fixed.get_pin(index)) {
            (0, Some(boxed)) => {
                model.fixed[index] = Some(key);
                boxed.set(T::new(key), unsize!());
            }
            (1, Some(boxed)) => {
                if let Some(value) = boxed.take::<T>() {
                    model.small.extend(model.fixed[index].take());
                    self.small.push(Small::emplace(value, unsize!()));
                }
            }
            (2, _) => match self.small.pop().map(Small::take::<T>) {
                Some(Ok(value)) => {
                    model.fixed.insert(index, model.small.pop());
                    self.fixed.emplace_at(index, Fixed::in_place(value, unsize!()));
                }
                Some(Err(other_type)) => self.small.push(other_type),
                None => {}
            },
            _ => {
                model.fixed.insert(index, Some(key));
                self.fixed.emplace_at(index, Fixed::in_place(T::new(key), unsize!()));
            }
        }
    }

    fn step(&mut self, model: &mut Keys, key: u32, choose: &mut Choices) {
        let (small, fixed) = (choose.range(model.small.len()), choose.range(model.fixed.len()));
        match choose.up_to(15) {
            0 => self.add_small::<Plain>(model, key, choose),
            1 => self.add_small::<SelfRef>(model, key, choose),
            2 => self.add_small::<Node>(model, key, choose),
            3 => self.add_small::<Aligned>(model, key, choose),
            4 => self.add_small::<Empty>(model, key, choose),
            5 => self.trade::<Plain>(model, key, choose),
            6 => self.trade::<Owner>(model, key, choose),
            7 | 8 => self.trade::<SelfRef>(model, key, choose),
            9 | 10 => self.trade::<Node>(model, key, choose),
            11 => {
                model.small.drain(small.clone());
                self.small.erase(small);
            }
            12 => {
                model.fixed.drain(fixed.clone());
                self.fixed.erase(fixed);
            }
            13 if !fixed.is_empty() => {
                model.fixed[fixed.start] = None;
                self.fixed.get_pin(fixed.start).expect("in bounds").clear();
            }
            14 if !small.is_empty() => {
                model.small.remove(small.start);
                drop(self.small.remove(small.start).into_pin_box());
            }
            _ => {
                model.small.rotate_left(small.start);
                self.small.rotate_left(small.start);
                model.fixed.rotate_left(fixed.start);
                self.fixed.rotate_left(fixed.start);
            }
        }
    }
}

/// Runs operations until the bytes end.
pub fn run(bytes: &[u8]) {
    let (mut boxes, mut model, mut choose) = (Boxes::default(), Keys::default(), Choices(bytes));
    for key in 1..250 {
        if choose.0.is_empty() {
            break;
        }
        let step =
            fuse::with_panic_at(choose.panic_at(), || boxes.step(&mut model, key, &mut choose));
        let actual = boxes.keys();
        assert!(step.is_none() || actual == model, "{actual:?} should be {model:?}");
        assert_eq!(ledger::live(), actual.small.len() + actual.fixed.iter().flatten().count());
        model = actual;
    }
    fuse::with_panic_at(bytes.len() % 5, || drop(boxes));
    ledger::assert_all_dropped();
}
