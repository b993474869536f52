//! The standard traits, conversions and raw access.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::Write;
use std::panic::UnwindSafe;

use relocate_containers::{Drain, FixedVec, IntoIter, RelocVec, SmallVec, storage};
use test_support::{Element, Plain, SelfRef, fuse, keys};

#[test]
fn auto_traits() {
    fn like_vec<T: Send + Sync + Unpin + UnwindSafe>() {}
    like_vec::<RelocVec<std::marker::PhantomPinned>>();
    like_vec::<FixedVec<String, 2>>();
    like_vec::<SmallVec<String, 2>>();
    like_vec::<IntoIter<String, storage::Heap<String>>>();

    fn send<T: Send>() {}
    send::<RelocVec<Cell<u8>>>();
    send::<Drain<'_, Cell<u8>>>();
}

#[test]
fn vectors_are_covariant() {
    type All<T> = (RelocVec<T>, FixedVec<T, 1>, SmallVec<T, 1>);
    fn shorten<'a>(long: All<&'static str>, word: &'a str) -> RelocVec<&'a str> {
        let (mut short, ..): All<&'a str> = long;
        short.push(word);
        short
    }
    assert_eq!(shorten(All::default(), &String::from("short")), ["short"]);
}

#[test]
fn comparing_hashing_and_printing_follow_the_slice() {
    let (heap, fixed) = (RelocVec::from([1, 2]), FixedVec::<_, 4>::from(&[1, 2][..]));
    assert!(heap == fixed && heap == vec![1, 2] && vec![1, 2] == heap && [1, 2][..] == heap);
    let greater = RelocVec::from([1, 3]);
    assert!(heap != [1, 3] && heap < greater && heap > RelocVec::new());
    assert_eq!(heap.cmp(&RelocVec::from([0, 9])), std::cmp::Ordering::Greater);
    assert!(HashSet::from([heap.clone()]).contains(&[1, 2][..]));
    assert_eq!(format!("{heap:?} {:?}", fixed.into_iter()), "[1, 2] IntoIter([1, 2])");
}

#[test]
fn unpin_elements_can_be_borrowed_mutably() {
    let mut vec = SmallVec::<_, 2>::from([1, 2, 3]);
    vec[0] = 4;
    vec.as_mut_slice()[1] += 10;
    (&mut vec).into_iter().for_each(|number| *number *= 2);
    vec.extend(&[1]);
    vec.retain_mut(|number| std::mem::replace(number, *number + 1) != 6);
    assert_eq!(vec, [9, 25, 2]);
}

#[test]
fn inline_cells_can_be_set_through_a_shared_reference() {
    let vec = FixedVec::<_, 2>::from([Cell::new(1)]);
    let shared = std::hint::black_box(&vec);
    shared[0].set(2);
    assert_eq!(shared[0].get(), 2);
}

#[test]
fn a_vec_hands_over_its_allocation_and_gets_it_back() {
    let mut std = Vec::with_capacity(5);
    std.push(String::from("kept"));
    let start = std.as_ptr();
    let ours = RelocVec::from(std);
    assert_eq!((ours.as_ptr(), ours.capacity()), (start, 5));
    let std = Vec::from(ours);
    assert_eq!((std.as_ptr(), std.capacity(), &*std[0]), (start, 5, "kept"));
    assert_eq!(Vec::from(RelocVec::from(vec![(); 3])).len(), 3);
    assert!(Vec::from(RelocVec::<u64>::new()).is_empty());
}

#[test]
fn a_long_slice_is_appended_whole_or_up_to_the_clone_that_panics() {
    let source: Vec<_> = (0..100).map(Plain::unpinned).collect();
    let mut vec = RelocVec::from(&source[..50]);
    assert_eq!(fuse::with_panic_at(30, || vec.extend_from_slice(&source[50..])), None);
    assert!(keys(&vec).into_iter().eq(0..80));
}

#[test]
fn clone_from_drops_pinned_elements_and_keeps_the_capacity() {
    let mut target = RelocVec::with_capacity(9);
    target.emplace(SelfRef::new(1));
    target.clone_from(&[2, 3].map(SelfRef::unpinned).into());
    assert_eq!((keys(&target), target.capacity()), (vec![2, 3], 9));
}

#[test]
fn foreign_code_can_fill_the_spare_capacity() {
    let mut vec = FixedVec::<u8, 4>::from([1]);
    assert_eq!(vec.spare_capacity_mut().len(), 3);
    vec.spare_capacity_mut()[0].write(2);
    // SAFETY: the third slot is allocated, and then three are live.
    unsafe {
        vec.as_mut_ptr().add(2).write(3);
        vec.set_len(3);
    }
    assert_eq!(vec, [1, 2, 3]);
}

#[test]
fn a_write_that_does_not_fit_adds_nothing() {
    let mut line = FixedVec::<u8, 4>::new();
    write!(line, "{}", 123).unwrap();
    assert_eq!(line.write_all(b"45").unwrap_err().kind(), std::io::ErrorKind::OutOfMemory);
    assert_eq!(line, b"123");
}
