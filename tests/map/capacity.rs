//! How much memory a map takes, and where from.

use std::hash::{BuildHasherDefault, DefaultHasher};

use relocate_containers::{RelocMap, RelocSet, ReserveError};
use test_support::allocator::{peak, refusing, usage};
use test_support::model::map::Crowded;
use test_support::{Bare, Bump, Element, Labelled, SelfRef, for_each_element, ledger};
use test_support::{panic_here, sized, sizes};

#[test]
fn sizes_that_overflow_are_refused_at_once() {
    let mut map = RelocMap::from([(1_u64, 2_u64)]);
    let mut units = RelocSet::from([()]);
    let used = usage(|| {
        for additional in [usize::MAX, usize::MAX - 1, usize::MAX / 2, usize::MAX / 16] {
            assert_eq!(map.try_reserve(additional), Err(ReserveError::CapacityOverflow));
        }
        assert_eq!(units.try_reserve(usize::MAX), Err(ReserveError::CapacityOverflow));
        assert!(RelocMap::<u8, u8>::try_with_capacity(usize::MAX).is_err());
    });
    assert_eq!((used.requests, map[&1], units.len()), (0, 2, 1));
    assert_eq!(panic_here(|| map.reserve(usize::MAX)).0, "capacity overflow");
    assert_eq!(panic_here(|| RelocSet::<u8>::with_capacity(usize::MAX)).0, "capacity overflow");
}

#[test]
fn an_empty_map_holds_no_memory() {
    let unused = usage(|| {
        let mut map = RelocMap::<u8, u8>::with_capacity(0).clone();
        assert!(!map.erase(&1) && map.get(&1).is_none());
        map.shrink_to_fit();
    });
    assert_eq!(unused.requests, 0);
    let mut map = RelocMap::<u8, u8>::with_capacity(9);
    map.shrink_to_fit();
    assert_eq!(map.capacity(), 0);
}

#[test]
fn nothing_moves_within_the_capacity() {
    for len in sizes(0..70, &[3, 4]) {
        let mut map = RelocMap::with_capacity_and_hasher(len, Crowded(0));
        let counts = ledger::count(|| {
            (0..len as u32).for_each(|key| _ = map.emplace(key, SelfRef::new(key)));
            map.shrink_to_fit();
            map.retain(|key, _| key % 2 == 0);
            map.erase(&0);
        });
        assert_eq!((counts.built, counts.relocated), (len, 0));
    }
}

#[test]
fn a_full_map_needs_no_room_for_a_key_that_it_has() {
    let mut map = RelocMap::new();
    map.extend((0..7).map(|key| (key, key)));
    assert_eq!(map.capacity(), 7);
    assert_eq!(refusing(true, || map.try_insert(3, 30)), Ok(Some(3)));
    assert_eq!(refusing(true, || map.try_insert(7, 70)).unwrap_err().value, (7, 70));
}

#[test]
fn growth_is_linear() {
    let (mut map, len) = (RelocMap::with_hasher(Fixed::new()), sized(5_000, 30));
    let counts = ledger::count(|| {
        for key in 0..len as u32 {
            map.emplace(key, SelfRef::new(key));
            assert!(map.capacity() <= 2 * map.len() + 1);
        }
    });
    assert!(counts.relocated < 2 * len);
}

type Fixed = BuildHasherDefault<DefaultHasher>;

#[test]
#[cfg_attr(miri, ignore = "it takes many rounds to clog a table")]
fn endless_churn_stays_bounded() {
    fn churn(len: u32, hasher: impl std::hash::BuildHasher) {
        let mut rebuilds = 0;
        let most = peak(|| {
            let mut map = RelocMap::with_hasher(hasher);
            for key in 0..60 * len {
                rebuilds += u32::from(map.len() == map.capacity());
                map.emplace(key, Bare::new(key));
                assert_eq!(map.erase(&key.wrapping_sub(len)), key >= len);
            }
        });
        // Two tables while one is rebuilt, each at least 7/32 full.
        assert!(most < 10 * (len as usize + 2) * (size_of::<(u32, Bare)>() + 1), "{len}: {most}");
        assert!(rebuilds < 80, "{len}: {rebuilds}");
    }
    for len in [13, 27, 28, 55, 110, 447, 1_000] {
        churn(len, Fixed::new());
        churn(len.min(110), Crowded(0));
    }
}

for_each_element!(an_arena_holds_all_of_it: trivial Plain, fix_up SelfRef, over_aligned Aligned);
fn an_arena_holds_all_of_it<T: Element>() {
    let (arena, len) = (Bump::with_capacity(1 << 18), sized(100, 8) as u32);
    let used = usage(|| {
        let mut map = RelocMap::new_in(&arena);
        (0..len).for_each(|key| _ = map.emplace(key, T::new(key)));
        map.retain(|&key, _| key < 3);
        map.shrink_to_fit();
        assert_eq!(map.clone()[&2].key(), 2);
    });
    assert_eq!(used.requests, 0);
}

#[test]
fn entries_move_between_allocators() {
    let [mut first, mut second] = [1, 2].map(|label| RelocMap::new_in(Labelled(label)));
    first.emplace(1, Bare::new(10));
    second.append(&mut first);
    first.clone_from(&second);
    assert_eq!((first[&1].key(), first.allocator()), (10, &Labelled(1)));
    assert_eq!(second.clone().allocator(), &Labelled(2));
}
