//! How often elements are built, relocated and dropped, and in what order.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::pin::pin;

use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec, SmallVec};
use relocate_core::{Emplace, Init, Kind, emplace};
use test_support::ledger::{self, Counts};
use test_support::{Element, Empty, SelfRef, for_each_element, fuse, keys, sized, sizes};

fn filled<T: Element>(len: u32, capacity: usize) -> RelocVec<T> {
    let mut vec = RelocVec::with_capacity(capacity);
    vec.emplace_all((0..len).map(T::new));
    vec
}

fn each_operation_does_the_least<T: Element>() {
    let hooked = |count| if T::KIND == Kind::Trivial { 0 } else { count };
    let counts = |built, moves, dropped| Counts { built, relocated: hooked(moves), dropped };
    let (mut vec, mut other) = (filled::<T>(4, 6), filled::<T>(0, 8));

    assert_eq!(ledger::count(|| _ = vec.emplace(T::new(4))), counts(1, 0, 0));
    assert_eq!(ledger::count(|| _ = vec.emplace_at(3, T::new(5))), counts(1, 2, 0));
    assert_eq!(ledger::count(|| _ = vec.emplace(T::new(6))), counts(1, 6, 0), "growth");
    assert_eq!(ledger::count(|| vec.erase(1..1)), counts(0, 0, 0));
    assert_eq!(ledger::count(|| vec.retain(|_| true)), counts(0, 0, 0));
    assert_eq!(ledger::count(|| vec.erase(1..3)), counts(0, 4, 2));
    assert_eq!(ledger::count(|| _ = other.emplace(vec.take(3))), counts(0, 2, 0));
    assert_eq!(ledger::count(|| vec.swap_erase(0)), counts(0, 1, 1));
    assert_eq!(ledger::count(|| vec.swap_erase(2)), counts(0, 0, 1));
    assert_eq!(ledger::count(|| other.append(&mut vec)), counts(0, 2, 0));
    assert_eq!(keys(&other), [4, 6, 5]);
    assert_eq!(ledger::count(|| drop(Box::emplace(other.take_all()))), counts(0, 0, 3));
}

for_each_element!(each_operation_does_the_least: trivial Plain, fix_up SelfRef, custom Node);

fn a_panicking_destructor_spares_no_other<T: Element>() {
    type Removal<T> = fn(&mut RelocVec<T>);
    let removals: [(Removal<T>, &[u32]); 4] = [
        (|vec| vec.clear(), &[]),
        (|vec| vec.truncate(2), &[0, 1]),
        (|vec| vec.erase(1..6), &[0, 6]),
        (|vec| drop(std::mem::take(vec)), &[]),
    ];
    for (remove, left) in removals {
        let mut vec = filled::<T>(7, 7);
        assert_eq!(fuse::with_panic_at(1, || remove(&mut vec)), None);
        assert_eq!((keys(&vec), ledger::live()), (left.to_vec(), left.len()));
    }
}

for_each_element!(a_panicking_destructor_spares_no_other: trivial Plain, fix_up SelfRef, custom Node);

#[test]
fn retain_drops_each_rejected_element_before_it_looks_at_the_next() {
    let (mut vec, live) = (filled::<SelfRef>(5, 5), RefCell::new(Vec::new()));
    vec.retain(|element| {
        live.borrow_mut().push(ledger::live());
        element.key() == 2
    });
    assert_eq!(live.into_inner(), [5, 4, 3, 3, 2]);
}

/// Plain data takes a path of its own, which again depends on the length.
#[test]
fn retain_of_plain_data_matches_vec_even_if_the_predicate_panics() {
    for (len, panic_at) in sizes(0..70, &[3, 69])
        .into_iter()
        .map(|len| len as u64)
        .flat_map(|len| [(len, len / 2), (len, len)])
    {
        let keep = |number: u64| number * 7 % 11 < 6;
        let mut vec: RelocVec<u64> = (0..len).collect();
        fuse::with_panic_at(panic_at as usize, || {
            vec.retain(|&number| {
                fuse::tick();
                keep(number)
            });
        });
        assert!(vec.into_iter().eq((0..len).filter(|&number| number >= panic_at || keep(number))));
    }
}

/// Small elements change strategy as the share that stays changes, in both directions.
fn retain_follows_a_changing_predicate<T: Element>() {
    let len = sized(3000, 130) as u32;
    let keep = |key: u32| match key / sized(320, 60) as u32 % 3 {
        0 => key < 3 || key == 5,
        1 => key % 3 != 1,
        _ => key % 40 == 1,
    };
    for panic_at in sizes((0..6000).step_by(97), &[usize::MAX]) {
        let (mut vec, mut seen) = (filled::<T>(len, len as usize), 0);
        fuse::with_panic_at(panic_at, || {
            vec.retain(|element| {
                fuse::tick();
                seen += 1;
                keep(element.key())
            });
        });
        assert!(keys(&vec).into_iter().eq((0..len).filter(|&key| key >= seen || keep(key))));
    }
}

for_each_element!(retain_follows_a_changing_predicate: fix_up SelfRef, fix_up_without_drop Bare);

#[test]
fn retain_runs_no_custom_move_for_a_rejected_element() {
    let mut vec = filled::<test_support::Node>(5, 5);
    let counts = ledger::count(|| vec.retain(|element| element.key() == 2));
    assert_eq!(counts, Counts { built: 0, relocated: 1, dropped: 4 });
}

#[test]
fn forgotten_handles_leave_pinned_elements_in_the_vector() {
    let mut vec = pin!(SmallVec::<SelfRef, 4>::new());
    vec.emplace_all((0..3).map(SelfRef::new));
    std::mem::forget(vec.take(0));
    std::mem::forget(vec.swap_take(0));
    std::mem::forget(vec.take_tail(1));
    std::mem::forget(vec.take_all());
    assert_eq!(keys(&*vec), [0, 1, 2]);
}

/// `for_each` is the iterator's own code, and may do anything with the closure that it is given.
#[test]
fn an_iterator_that_forgets_the_closure_or_survives_its_panic_loses_no_element() {
    struct Unruly<I>(I);

    impl<I: Iterator> Iterator for Unruly<I> {
        type Item = I::Item;

        fn next(&mut self) -> Option<I::Item> {
            self.0.next()
        }

        fn for_each<F: FnMut(I::Item)>(self, mut each: F) {
            for item in self.0 {
                _ = panic::catch_unwind(AssertUnwindSafe(|| each(item)));
            }
            std::mem::forget(each);
        }
    }

    let odd = |key| SelfRef::new(key).then(move |_| assert!(key % 2 == 1));
    let mut small = pin!(SmallVec::<_, 2>::new());
    small.emplace_all(Unruly((0..8).map(odd)));
    assert_eq!((keys(&*small), ledger::live()), (vec![1, 3, 5, 7], 4));
}

#[test]
fn a_forgotten_drain_leaves_a_valid_vector() {
    let mut vec = RelocVec::from([1, 2, 3, 4]);
    let mut drain = vec.drain(1..3);
    assert_eq!(drain.next(), Some(2));
    std::mem::forget(drain);
    vec.push(5);
    assert_eq!(vec, [1, 5]);
}

#[test]
fn a_hand_over_through_every_holder_drops_once() {
    fn hand_over<T: Element>() {
        let counts = ledger::count(|| {
            let mut heap = filled::<T>(1, 1);
            let (mut small, mut fixed) =
                (pin!(SmallVec::<T, 1>::new()), pin!(FixedVec::<T, 1>::new()));
            small.emplace(heap.take(0));
            fixed.emplace(small.take(0));
            emplace!(let mut batch = fixed.take_all());
            assert_eq!(Box::emplace(batch.take(0)).key(), 0);
        });
        assert_eq!(counts, Counts { built: 1, relocated: 4, dropped: 1 });
    }
    hand_over::<SelfRef>();
    hand_over::<test_support::Node>();
}

#[test]
fn a_zero_sized_element_hears_of_a_move_to_another_address() {
    let mut fixed = pin!(FixedVec::<Empty, 3>::new());
    fixed.emplace_all([0, 0].map(Empty::new));
    let mut heap = RelocVec::new();
    assert_eq!(ledger::count(|| heap.append(&mut fixed)).relocated, 2);
}
