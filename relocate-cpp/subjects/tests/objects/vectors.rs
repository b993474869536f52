//! Filling and emptying a real `std::vector`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;

use cpp_subjects::ffi::{self, Copied, Owner, Tracked, Uncopied};
use cpp_subjects::throws;
use cxx::{CxxVector, UniquePtr};
use relocate_containers::{FixedVec, RelocVec};
use relocate_core::emplace;
use relocate_core::slice::Reorder;
use relocate_cpp::CppVector;
use relocate_cpp::prelude::*;

use crate::{NoLeak, ids, tracked};

/// Has no spare capacity.
fn theirs(ids: impl IntoIterator<Item = i32>) -> UniquePtr<CxxVector<Tracked>> {
    let mut vector = CxxVector::new();
    vector.pin_mut().append_from(&mut tracked(ids), ..);
    vector
}

fn panics(work: impl FnOnce()) -> bool {
    catch_unwind(AssertUnwindSafe(work)).is_err()
}

#[test]
fn emplace_returns_the_element_or_the_error() {
    let _check = NoLeak;
    let mut vector = theirs([1]);
    vector.pin_mut().emplace(Tracked::new(2).or_panic()).set_id(3);
    let error = vector.pin_mut().try_emplace(Tracked::new(throws::IN_NEW)).err().unwrap();
    assert_eq!((error.what(), ffi::ids(&vector)), ("no negative ids", vec![1, 3]));
}

#[test]
fn growth_is_amortized() {
    let mut vector = CxxVector::new();
    for id in 0..500 {
        vector.pin_mut().emplace(Tracked::new(id).or_panic());
    }
    assert!(ffi::take_log().matches("drop").count() <= 3 * 500);
}

#[test]
fn every_range_moves_both_ways() {
    let _check = NoLeak;
    for len in 0..5 {
        for range in (0..=len).flat_map(|start| (start..=len).map(move |end| start..end)) {
            let mut rest: Vec<_> = (1..=len as i32).collect();
            let (mut ours, mut vector) = (tracked(rest.clone()), theirs(rest.clone()));
            let moved: Vec<_> = [9].into_iter().chain(rest.drain(range.clone())).collect();

            let mut target = theirs([9]);
            target.pin_mut().append_from(&mut ours, range.clone());
            assert_eq!((&ids(&ours), &ffi::ids(&target)), (&rest, &moved));

            let mut target = tracked([9]);
            vector.pin_mut().drain_into(range, &mut target);
            assert_eq!((&ffi::ids(&vector), &ids(&target)), (&rest, &moved));
        }
    }
}

#[test]
fn a_bad_range_or_a_full_target_moves_nothing() {
    let _check = NoLeak;
    let (mut ours, mut vector) = (tracked([1, 2]), theirs([3, 4]));
    let mut small = pin!(FixedVec::<_, 1>::new());
    assert!(panics(|| vector.pin_mut().append_from(&mut ours, 1..3)));
    assert!(panics(|| vector.pin_mut().append_from(&mut ours, ..=usize::MAX)));
    assert!(panics(|| vector.pin_mut().drain_into(3.., &mut ours)));
    assert!(panics(|| vector.pin_mut().drain_into(.., &mut small)));
    assert_eq!([ids(&ours), ffi::ids(&vector), ids(&small)], [vec![1, 2], vec![3, 4], vec![]]);
}

#[test]
fn a_vector_that_cannot_grow_loses_nothing() {
    let _check = NoLeak;
    let (mut ours, mut vector) = (RelocVec::new(), CxxVector::new());
    ours.emplace(Copied::new(1).or_panic());
    vector.pin_mut().emplace(Copied::new(throws::IN_COPY).or_panic());
    assert!(panics(|| vector.pin_mut().append_from(&mut ours, ..)));
    assert!(panics(|| _ = vector.pin_mut().emplace(Copied::new(2).or_panic())));
    assert!(ours.iter().chain(vector.as_inline_slice()).map(|it| it.id()).eq([1, throws::IN_COPY]));
}

#[test]
fn growth_does_not_call_a_copy_constructor_that_was_withheld() {
    let _check = NoLeak;
    let mut vector = CxxVector::new();
    for id in 1..=2 {
        vector.pin_mut().emplace(Uncopied::new(id).or_panic());
    }
    assert_eq!(ffi::take_log(), "new 1, move 1, drop 0, new 2, move 1, drop 0, move 2, drop 0");
}

#[test]
fn growth_does_not_catch_an_exception_from_a_destructor() {
    let _check = NoLeak;
    // Only an object that was copied, and not moved from, still has the id that makes it throw.
    let mut vector = theirs([throws::IN_DROP]);
    vector.pin_mut().emplace(Tracked::new(2).or_panic());
    assert_eq!(ffi::ids(&vector), [throws::IN_DROP, 2]);
    vector.pin_mut().index_mut(0).unwrap().set_id(1);
}

#[test]
fn elements_need_not_be_assignable() {
    let _check = NoLeak;
    emplace!(let vector = CppVector::<Owner>::new());
    let (mut vector, mut ours) = (vector.pin_mut(), RelocVec::new());
    for id in [3, 1, 4, 2] {
        vector.as_mut().emplace(Owner::new(id).or_panic());
    }
    vector.as_mut().as_pin_inline_slice().sort_by_key(|owner| owner.id());
    vector.as_mut().drain_into(1..2, &mut ours);
    assert!(vector.as_inline_slice().iter().chain(&ours).map(|owner| owner.id()).eq([1, 3, 4, 2]));
}
