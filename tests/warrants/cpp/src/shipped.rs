//! The warrants that `relocate-cpp` gives, or has the C++ compiler give.

use std::fmt::Debug;

use cpp_subjects::ffi;
use cxx::{SharedPtr, UniquePtr};
use relocate_core::testing::check_isolated;
use relocate_core::{Init, Relocatable};
use relocate_cpp::prelude::*;
use relocate_cpp::{CppSharedPtr, CppString, CppUniquePtr, CppVector, CppWeakPtr, Inline};

use crate::SIZES;

#[track_caller]
fn check<T: Relocatable, I: Init<T>, O: PartialEq + Debug>(
    new: impl Fn(i32) -> I,
    observe: impl Fn(&T) -> O,
) {
    let before = ffi::live();
    // SAFETY: the subjects only allocate, and keep a ledger for each thread.
    unsafe { check_isolated(|index| new(index as i32), observe) };
    assert_eq!(ffi::live(), before);
}

#[test]
fn strings() {
    let text = |index: i32| index.to_string().repeat(SIZES[index as usize]);
    check(|index| CppString::new(text(index)), |string| (string.to_string(), (**string).len()));
    check(|_| ffi::Name::new("7").or_panic(), |it| ffi::name_id(it));
}

#[test]
fn lists() {
    check(|id| ffi::List::filled(id as usize, id).or_panic(), |list| ffi::there_and_back(list));
}

#[test]
fn functions() {
    extern "C" fn double(n: i32) -> i32 {
        2 * n
    }
    check(|_| ffi::Function::new(double).or_panic(), |function| ffi::call(function, 3));
    let originals: Vec<_> = (0..8).map(|id| ffi::offset_by(id, id % 2 == 0)).collect();
    check(
        |id| Inline::<ffi::Function>::copy_of(&originals[id as usize]).or_panic(),
        |function| ffi::call(function, 3),
    );
}

#[test]
fn vectors() {
    let new = |len| {
        CppVector::<ffi::Tracked>::new().then(move |vector| {
            let mut vector = vector.pin_mut();
            (0..len).for_each(|id| _ = vector.as_mut().emplace(ffi::Tracked::new(id).or_panic()));
        })
    };
    check(new, |vector| ffi::ids(vector));
}

#[test]
fn smart_pointers() {
    let unique = |id| if id == 0 { UniquePtr::null() } else { ffi::unique_tracked(id) };
    let shared = |id| if id == 0 { SharedPtr::null() } else { ffi::shared_tracked(id) };
    check(|id| CppUniquePtr::new(unique(id)), |it| (**it).as_ref().map(ffi::Tracked::id));
    check(|id| CppSharedPtr::new(shared(id)), |it| (**it).as_ref().map(ffi::Tracked::id));
    let owner = shared(1);
    check(|_| CppWeakPtr::new(owner.downgrade()), |it| it.upgrade().id());
    check(|id| ffi::Unique::new(unique(id + 1)).or_panic(), |it| ffi::unique_id(it));
    check(|id| ffi::Shared::new(unique(id + 1)).or_panic(), |it| ffi::shared_id(it));
}

#[test]
fn classes() {
    check(|id| ffi::Tracked::new(id).or_panic(), |it| it.id());
    check(|id| ffi::Wide::new(id).or_panic(), |it| it.id());
    check(|id| ffi::Handle::new(id).or_panic(), |it| it.id());
    check(|id| ffi::Owner::new(id).or_panic(), |it| it.id());
    check(|id| ffi::Ticket::new(id as u32, "short").or_panic(), |it| it.describe());
    check(|_| ffi::Square::new().or_panic(), |it| it.as_shape().corners());
    // Only their destructors look at these.
    check(|id| ffi::NamedHandle::new(id).or_panic(), |_| ());
    check(|id| ffi::Foreign::new(id).or_panic(), |_| ());
    check(|_| ffi::Empty::new().or_panic(), |_| ());
}
