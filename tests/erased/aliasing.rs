//! A value may hold a mutable borrow of itself, as a suspended future does. Only handing out a
//! shared reference to it may end that borrow. Only Miri can tell.

use std::any::Any;

use relocate_containers::{ErasedVec, FixedBox, SmallBox, TypeInfo, unsize};
use relocate_core::{emplace, init};
use test_support::{Borrower, Task, borrower, counter};

#[test]
fn a_future_in_a_small_box() {
    let mut task = SmallBox::<dyn Future<Output = ()>, 8>::boxed(counter(), unsize!());
    assert_eq!(task.as_pin().step(), 1);
    assert!(task.spilled());
    let mut moved = Box::new(task);
    assert_eq!(moved.as_pin().step(), 2);
    assert_eq!(moved.into_pin_box().as_mut().step(), 3);
}

#[test]
fn a_future_behind_any() {
    fn check<F: Task + 'static>(task: F) {
        let mut boxed = SmallBox::<dyn Any, 8>::boxed(task, unsize!());
        assert_eq!(boxed.downcast_pin::<F>().unwrap().step(), 1);
        assert!(boxed.is::<F>() && boxed.downcast_mut::<u8>().is_none());
        boxed = boxed.downcast::<u8>().unwrap_err();
        let mut column = ErasedVec::with_bounds(TypeInfo::of::<u8>());
        boxed = column.push_boxed(boxed).unwrap_err().value;
        assert_eq!(boxed.downcast_pin::<F>().unwrap().step(), 2);
    }
    check(counter());
}

#[test]
fn a_borrower_in_a_fixed_box() {
    emplace!(let mut task = FixedBox::<dyn Task, 16>::in_place(init::from_fn(borrower), unsize!()));
    emplace!(let mut any = FixedBox::<dyn Any, 16>::in_place(init::from_fn(borrower), unsize!()));
    for polls in 1..3 {
        assert_eq!(task.as_mut().as_pin().step(), polls);
        assert_eq!(any.as_mut().downcast_pin::<Borrower>().unwrap().step(), polls);
        assert!(!task.is_vacant() && any.is::<Borrower>() && any.as_mut().take::<u8>().is_none());
    }
}

#[test]
fn a_borrower_in_a_column() {
    let mut column = ErasedVec::<dyn Any>::with_bounds(TypeInfo::of::<Borrower>());
    column.reserve(2);
    assert_eq!(column.emplace(init::from_fn(borrower)).unwrap().step(), 1);
    column.push(borrower()).unwrap();
    assert!(column.len() == 2 && column.get_ptr(0).is_some());
    column.swap_erase(1);
    assert_eq!(column.typed_mut::<Borrower>().unwrap().first_pin().unwrap().step(), 2);
}
