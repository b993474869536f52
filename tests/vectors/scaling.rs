//! Moves, allocations and peak memory grow no faster than the length.
#![cfg(not(miri))] // It only counts, and the models run the same code.

use std::any::Any;
use std::pin::{Pin, pin};

use relocate_containers::prelude::*;
use relocate_containers::storage::Reserve;
use relocate_containers::{ErasedVec, RelocVec, SmallVec, TypeInfo, Vector};
use test_support::{Element, allocator, for_each_element, ledger};

const LENGTHS: [usize; 3] = [33, 513, 4097];

/// Runs `work` at each length. It may relocate `moves` times per element, and hold `room` slots
/// per element at once. This allocator never grows a block in place, so both count in full.
#[track_caller]
fn check<T: Element>(moves: usize, room: usize, work: impl Fn(u32)) {
    for len in LENGTHS {
        let (mut peak, run) = (0, || work(len as u32));
        let relocated = ledger::count(|| peak = allocator::peak(run)).relocated;
        assert!(relocated <= moves * len, "{relocated} moves for {len}");
        assert!((len..=room * len).contains(&(peak / size_of::<T>())), "{peak} bytes for {len}");
        let requests = allocator::usage(run).requests;
        assert!(requests <= 2 * len.ilog2() as usize + 4, "{requests} allocations for {len}");
    }
}

fn filled<T: Element>(len: u32) -> RelocVec<T> {
    let mut vec = RelocVec::with_capacity(len as usize);
    vec.emplace_all((0..len).map(|key| T::new(key * 7919 % len)));
    vec
}

fn every_way_to_grow<T: Element, S: Reserve<T>>(new: fn() -> Vector<T, S>) {
    type Add<V> = fn(&mut Pin<&mut V>, u32);
    let ways: [Add<Vector<T, S>>; 6] = [
        |vec, key| _ = vec.emplace(T::new(key)),
        |vec, key| vec.try_push(T::unpinned(key)).unwrap(),
        |vec, key| vec.insert(key as usize, T::unpinned(key)),
        |vec, key| vec.extend([T::unpinned(key)]),
        |vec, key| vec.extend_from_slice(&[T::unpinned(key)]),
        |vec, key| vec.resize_emplace(key as usize + 1, || T::new(key)),
    ];
    for add in ways {
        check::<T>(2, 3, |len| {
            let mut vec = pin!(new());
            (0..len).for_each(|key| add(&mut vec, key));
        });
    }
    check::<T>(2, 3, |len| pin!(new()).emplace_all((0..len).filter(|_| true).map(T::new)));
}

fn growth<T: Element>() {
    every_way_to_grow(RelocVec::<T>::new);
    every_way_to_grow(SmallVec::<T, 4>::new);
    // Each element also moves to the other column, and the last one into its place.
    check::<T>(6, 5, |len| {
        let new = || ErasedVec::<dyn Any>::with_bounds(TypeInfo::of::<T>());
        let (mut column, mut other) = (new(), new());
        (0..len).for_each(|key| assert!(column.emplace(T::new(key)).is_ok()));
        (0..len).for_each(|_| column.swap_move_to(0, &mut other).unwrap());
    });
}

for_each_element!(growth: trivial Plain, fix_up SelfRef, custom Node);

fn whole_vector_operations<T: Element>() {
    let in_place: [fn(&mut RelocVec<T>); 6] = [
        |vec| vec.retain(|element| element.key() % 3 != 0),
        |vec| vec.dedup_by_key(|element| element.key() % 2),
        |vec| vec.erase(1..9),
        |vec| vec.reverse(),
        |vec| {
            let mid = vec.len() / 3;
            vec.rotate_left(mid);
        },
        |vec| _ = vec.partition(|element| element.key() % 2 == 0),
    ];
    for operation in in_place {
        check::<T>(2, 1, |len| operation(&mut filled(len)));
    }
    check::<T>(2, 2, |len| filled::<T>(len).sort_by_key(T::key));
    check::<T>(0, 2, |len| drop(filled::<T>(len).clone()));
}

for_each_element!(whole_vector_operations: fix_up SelfRef, custom Node);
