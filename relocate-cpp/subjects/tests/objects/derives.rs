//! The traits that a class derives from its C++ operators.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cpp_subjects::calls::ffi::{Real, Version, make};
use cpp_subjects::ffi::take_log;
use cpp_subjects::throws;
use relocate_containers::RelocVec;
use relocate_core::emplace;
use relocate_core::prelude::*;

use crate::NoLeak;

#[test]
fn objects_are_compared_sorted_hashed_and_printed() {
    let mut versions = RelocVec::new();
    versions.emplace_all([3, 1, 2, 1].map(Version::new));
    versions.sort();
    assert_eq!(format!("{:?} {:>4}", &versions[..], versions[3]), "[1.0, 1.0, 2.0, 3.0]  3.0");
    assert!(versions[0] == versions[1] && versions[1] <= versions[2] && versions[3] > versions[2]);
    let order = |at: usize| versions[2].cmp(&versions[at]);
    assert_eq!(
        [order(3), order(2), order(1)],
        [Ordering::Less, Ordering::Equal, Ordering::Greater]
    );
    assert_eq!(versions.iter().collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_partial_order_stays_partial() {
    let [one, two, nan] = [1.0, 2.0, f64::NAN].map(|value| Box::emplace(Real::new(value)));
    assert_eq!(one.partial_cmp(&two), Some(Ordering::Less));
    assert_eq!(one.partial_cmp(&one), Some(Ordering::Equal));
    assert_eq!(one.partial_cmp(&nan), None);
}

#[test]
fn a_clone_is_one_copy_in_place_and_can_be_assigned() {
    let _check = NoLeak;
    emplace!(let original = make(1));
    emplace!(let mut copy = original.clone_init());
    assert_eq!(take_log(), "new 1, copy 1");
    copy.as_mut().assign(make(2));
    assert_eq!([original.id(), copy.id()], [1, 2]);
}

#[test]
fn a_clone_that_throws_panics() {
    let _check = NoLeak;
    emplace!(let original = make(throws::IN_COPY));
    let panic = catch_unwind(AssertUnwindSafe(|| _ = Box::emplace(original.clone_init())));
    assert_eq!(panic.unwrap_err().downcast_ref::<String>().unwrap(), "C++ exception: no copy");
}
