//! Every vector, pinned array and pinned box finds the methods, with both preludes in scope.

use std::pin::{Pin, pin};

use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec, SmallVec};
#[expect(unused_imports, reason = "the other prelude has the same traits")]
use relocate_core::prelude::*;
use test_support::{Element, for_each_element, keys, sized};

use crate::inputs::{is_selected, shuffled, sorted};

const LEN: usize = sized(24, 4);

/// Does random things to `$subject`, which holds `shuffled(LEN)`, and to a `Vec` of its keys.
macro_rules! against_model {
    ($subject:ident) => {{
        let (mut model, mut rng) = (shuffled(LEN), fastrand::Rng::with_seed(3));
        for step in 0..sized(54, 9) {
            let (a, b, salt) = (rng.usize(..LEN), rng.usize(..LEN), rng.u32(..32));
            match step % 9 {
                0 => _ = ($subject.swap(a, b), model.swap(a, b)),
                1 => _ = ($subject.reverse(), model.reverse()),
                2 => _ = ($subject.rotate_left(a), model.rotate_left(a)),
                3 => _ = ($subject.rotate_right(a), model.rotate_right(a)),
                4 => {
                    $subject.sort_by_key(|element| (element.key() ^ salt) % 4);
                    model.sort_by_key(|key| (key ^ salt) % 4);
                }
                5 => {
                    $subject.sort_unstable_by_key(|element| element.key() ^ salt);
                    model.sort_unstable_by_key(|key| key ^ salt);
                }
                6 => {
                    assert_eq!($subject.select_nth_unstable(a).1.key() as usize, a);
                    assert!(is_selected(&keys($subject.iter()), a, &sorted(model)));
                    model = keys($subject.iter());
                }
                7 => {
                    assert_eq!($subject.partition(|element| (element.key() as usize) < b), b);
                    assert_eq!(sorted(keys(&$subject[..b])), sorted(model)[..b]);
                    model = keys($subject.iter());
                }
                _ => assert_eq!($subject.get_pin(a).unwrap().key(), model[a]),
            }
            assert_eq!(keys($subject.iter()), model, "step {step}");
        }
    }};
}

for_each_element!(vectors);
fn vectors<T: Element>() {
    let elements = || shuffled(LEN).into_iter().map(T::new);

    let mut heap = RelocVec::new();
    heap.emplace_all(elements());
    against_model!(heap);

    let mut fixed = pin!(FixedVec::<T, LEN>::new());
    fixed.emplace_all(elements());
    against_model!(fixed);

    let mut inline = pin!(SmallVec::<T, LEN>::new());
    inline.emplace_all(elements());
    against_model!(inline);

    let mut spilled = Box::pin(SmallVec::<T, 2>::new());
    spilled.emplace_all(elements());
    against_model!(spilled);
}

for_each_element!(slices_and_arrays);
fn slices_and_arrays<T: Element>() {
    let elements = || <[u32; LEN]>::try_from(shuffled(LEN)).unwrap().map(T::unpinned);

    let mut array = pin!(elements());
    array.iter_pin().for_each(T::settle);
    against_model!(array);

    let mut boxed: Pin<Box<[T]>> = Box::pin(elements());
    boxed.iter_pin().for_each(T::settle);
    against_model!(boxed);
}

#[test]
fn inline_vectors_are_sorted_as_elements() {
    use test_support::{Node, SelfRef};

    fn check<T: Element>() {
        let mut rows = RelocVec::<FixedVec<T, 8>>::new();
        for len in [3, 0, 8, 1] {
            rows.emplace(FixedVec::new_in_place()).emplace_all((0..len).map(T::new));
        }
        rows.sort_unstable();
        rows.rotate_left(1);
        rows.reverse();
        let expected = [0, 8, 3, 1].map(|len| Vec::from_iter(0..len));
        assert_eq!(Vec::from_iter(rows.iter().map(keys)), expected);
    }
    check::<test_support::Plain>();
    check::<SelfRef>();
    check::<Node>();
}

#[test]
fn unpin_elements_keep_what_a_vec_offers() {
    let mut numbers = RelocVec::from([5, 1, 4, 2, 3]);
    let (smaller, median, larger) = numbers.select_nth_unstable(2);
    let (smaller, larger): (&mut [i32], &mut [i32]) = (smaller.get_mut(), larger.get_mut());
    smaller.sort();
    larger.fill(0);
    *median.get_mut() *= 10;
    numbers[3..].swap_with_slice(&mut [6, 7]);
    assert_eq!(numbers, [1, 2, 30, 6, 7]);
}

#[test]
fn foreign_unpin_elements_still_find_the_slice_methods() {
    #[derive(Debug, Eq, Ord, PartialEq, PartialOrd)]
    struct NotRelocatable(u8);

    let mut vec = FixedVec::<_, 3>::new();
    vec.extend([2, 3, 1].map(NotRelocatable));
    vec.sort();
    let mut pinned = Pin::new(&mut vec);
    pinned.rotate_left(1);
    pinned.as_pin_slice().swap(0, 1);
    assert_eq!(vec, [3, 2, 1].map(NotRelocatable));
}
