//! An element may hold a mutable borrow of itself, as a suspended future does. Nothing that a
//! vector does to its other elements, or to itself, may end that borrow. Only Miri can tell.

use std::pin::{Pin, pin};

use relocate_containers::prelude::*;
use relocate_containers::storage::{Fixed, Heap, Reserve, Small};
use relocate_containers::{FixedVec, RelocVec, Vector};
use relocate_core::init;
use relocate_core::prelude::*;
use test_support::{Borrower, Task, borrower, counter};

/// What any vector can do without moving an element. `$vec` has room for eight.
macro_rules! leave_the_first_two_alone {
    ($vec:ident, $new:expr) => {{
        let (new, mut polls) = ($new, 0);
        // Reaches the two in each way there is, between any two operations.
        macro_rules! after {
            ($operation:expr) => {
                _ = $operation;
                polls += 3;
                assert_eq!($vec.first_pin().unwrap().step(), polls - 2);
                assert_eq!($vec.iter_pin().rev().nth_back(1).unwrap().step(), polls - 2);
                assert!($vec.iter_pin().take(2).all(|task| task.step() == polls - 1));
                assert_eq!($vec.get_pin(0).unwrap().step(), polls);
                assert_eq!($vec.as_pin_slice().index_pin(1).step(), polls);
            };
        }
        after!(());
        after!(($vec.len(), $vec.is_empty(), $vec.capacity(), $vec.as_ptr()));
        after!(($vec.as_mut_ptr(), $vec.spare_capacity_mut().len()));
        after!($vec.push(new()));
        after!($vec.try_push(new()).unwrap());
        after!($vec.emplace(init::from_fn(new)).step());
        after!($vec.try_emplace(init::from_fn(new)).unwrap().step());
        after!($vec.last_pin().unwrap().step());
        after!($vec.truncate(3));
        after!($vec.resize_with(4, new));
        after!($vec.resize_emplace(5, || init::from_fn(new)));
        after!($vec.extend([new()]));
        after!($vec.emplace_all([init::from_fn(new)]));
        after!(($vec.reserve(1), $vec.reserve_exact(1), $vec.try_reserve(usize::MAX)));
        after!($vec.resize_with(2, new));
    }};
}

#[test]
fn futures_in_a_fixed_vec() {
    let mut on_stack = pin!(FixedVec::<_, 8>::new());
    on_stack.resize_with(2, counter);
    leave_the_first_two_alone!(on_stack, counter);

    let mut boxed = Box::pin(FixedVec::<_, 2>::new());
    boxed.resize_with(2, counter);
    for polls in 1..3 {
        assert!(boxed.iter_pin().all(|task| task.step() == polls));
        assert!(boxed.is_full() && boxed.try_push(counter()).is_err());
    }
}

#[test]
fn futures_in_a_reloc_vec_that_cannot_grow() {
    let mut tasks = RelocVec::from(vec![counter(), counter()]);
    for polls in [1, 3] {
        assert!(tasks.iter_pin().all(|task| task.step() == polls));
        assert_eq!(tasks.len(), 2);
        assert_eq!(tasks.first_pin().unwrap().step(), polls + 1);
        assert_eq!(tasks.last_pin().unwrap().step(), polls + 1);
    }
}

#[test]
fn futures_in_nested_vectors() {
    let mut groups = pin!(FixedVec::<FixedVec<_, 2>, 3>::new());
    for round in 1..=3 {
        groups.emplace(FixedVec::new_in_place()).push(counter());
        assert_eq!(groups.iter().map(FixedVec::len).sum::<usize>(), round);
        assert_eq!(groups.first_pin().unwrap().first_pin().unwrap().step(), round as u32);
    }
}

fn borrowers<S: Reserve<Borrower> + Default>() {
    let mut vec = pin!(Vector::<Borrower, S>::default());
    vec.reserve(8);
    vec.resize_with(2, borrower);
    leave_the_first_two_alone!(vec, borrower);

    type Move<S> = fn(&mut Pin<&mut Vector<Borrower, S>>);
    let moves_of_the_others: [Move<S>; 13] = [
        |vec| vec.insert(1, borrower()),
        |vec| _ = vec.emplace_at(1, init::from_fn(borrower)),
        |vec| vec.append(&mut RelocVec::from([borrower(), borrower(), borrower()])),
        |vec| vec.swap(1, 2),
        |vec| vec.rotate_left(0),
        |vec| vec.rotate_right(0),
        |vec| vec.as_pin_slice().index_pin(1..).reverse(),
        |vec| vec.retain_pin(|_| true),
        |vec| vec.erase(1..2),
        |vec| vec.swap_erase(1),
        |vec| drop(Box::emplace(vec.take(1))),
        |vec| drop(Box::emplace(vec.swap_take(1))),
        |vec| drop(Box::emplace(vec.take_tail(1))),
    ];
    let mut polls = vec.first_pin().unwrap().step();
    for operation in moves_of_the_others {
        operation(&mut vec);
        polls += 1;
        assert_eq!(vec.first_pin().unwrap().step(), polls);
    }
}

#[test]
fn relocatable_elements_in_every_storage() {
    borrowers::<Fixed<_, 8>>();
    borrowers::<Small<_, 8>>();
    borrowers::<Small<_, 1>>();
    borrowers::<Heap<_>>();
}
