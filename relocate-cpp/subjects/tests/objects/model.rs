//! Each class goes through random operations beside a `Vec` of the ids that it should hold.

use std::pin::pin;

use cpp_subjects::ffi::*;
use relocate_containers::prelude::*;
use relocate_containers::{RelocVec, SmallVec};
use relocate_core::{Init, Relocatable, init};
use relocate_cpp::prelude::*;
use relocate_cpp::{CppSharedPtr, CppString, CppUniquePtr, CppVector, Inline};

use crate::NoLeak;

fn exercise<T: Relocatable, I: Init<T>>(new: impl Fn(i32) -> I, id: impl Fn(&T) -> i32) {
    let _check = NoLeak;
    let mut rng = fastrand::Rng::with_seed(4);
    let mut objects = pin!(SmallVec::<T, 4>::new());
    let mut elsewhere = RelocVec::new();
    let mut model = Vec::new();
    for next in 1..400 {
        let at = rng.usize(..=model.len());
        match rng.u8(..12) {
            0 => {
                objects.rotate_left(at);
                model.rotate_left(at);
            }
            1 => {
                objects.sort_by_key(&id);
                model.sort_unstable();
            }
            2 => {
                objects.retain(|object| id(object) % 7 != next % 7);
                model.retain(|id| id % 7 != next % 7);
            }
            3 => {
                let range = at..rng.usize(at..=model.len());
                objects.erase(range.clone());
                model.drain(range);
            }
            4 => objects.shrink_to_fit(),
            5 if at < model.len() => {
                assert_eq!(id(&elsewhere.emplace(objects.take(at))), model.remove(at));
            }
            _ => {
                objects.emplace_at(at, new(next));
                model.insert(at, next);
            }
        }
        assert_eq!(objects.iter().map(&id).collect::<Vec<_>>(), model);
    }
}

/// The id, padded to lengths on both sides of each library's limit for short strings.
fn padded(id: i32) -> String {
    format!("{id:0width$}", width = id as usize % 26)
}

#[test]
fn classes() {
    exercise(|id| Tracked::new(id).or_panic(), |object| object.id());
    exercise(|id| Wide::new(id).or_panic(), |object| object.id());
    exercise(|id| Handle::new(id).or_panic(), |object| object.id());
    exercise(|id| Owner::new(id).or_panic(), |object| object.id());
}

#[test]
fn strings() {
    // `to_str` asks C++, and `as_bytes` may not.
    let id = |string: &CppString| {
        assert_eq!(string.as_bytes(), string.as_c_str().to_bytes());
        string.to_str().unwrap().parse().unwrap()
    };
    exercise(|id| CppString::new(padded(id)), id);

    let texts: Vec<_> = (0..400).map(padded).collect();
    exercise(|id| Name::new(&texts[id as usize]).or_panic(), |name| name_id(name));
}

#[test]
fn lists() {
    let id = |list: &Inline<List>| {
        let items = there_and_back(list);
        assert_eq!(items, vec![items[0]; 2 * (items[0] as usize % 3 + 1)]);
        items[0]
    };
    exercise(|id| List::filled(id as usize % 3 + 1, id).or_panic(), id);
}

#[test]
fn functions_with_small_captures() {
    let function = |id| {
        // SAFETY: this only forwards to another constructor.
        unsafe {
            init::from_raw(move |slot| {
                Inline::take_from(&mut offset_by(id, id % 2 == 0)).or_panic().init(slot)
            })
        }
    };
    exercise(function, |function| call(function, 1) - 1);
}

#[test]
fn pointers() {
    exercise(|id| Shared::new(unique_tracked(id)).or_panic(), |shared| shared_id(shared));
    exercise(|id| Unique::new(unique_tracked(id)).or_panic(), |unique| unique_id(unique));
    exercise(|id| CppSharedPtr::new(shared_tracked(id)), |shared| shared_ptr_id(shared));
    exercise(|id| CppUniquePtr::new(unique_tracked(id)), |unique| unique_ptr_id(unique));
}

#[test]
fn vectors() {
    let vector = |id| {
        CppVector::new()
            .then(move |vector| _ = vector.pin_mut().emplace(Tracked::new(id).or_panic()))
    };
    exercise(vector, |vector| ids(vector)[0]);
    let numbers = |id| CppVector::<i32>::new().then(move |vector| vector.pin_mut().push(id));
    exercise(numbers, |vector| vector.as_slice()[0]);
}
