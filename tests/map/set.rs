//! What a set adds to the map that it is made of.

use std::collections::BTreeSet;

use relocate_containers::{EmplaceError, RelocSet};
use relocate_core::{Init, emplace};
use test_support::allocator::refusing;
use test_support::model::map::{Crowded, Id, Key};
use test_support::{Element, for_each_element, keys, ledger, sizes};

fn set_of<T: Key>(numbers: &BTreeSet<u32>) -> RelocSet<T, Crowded> {
    let mut set = RelocSet::default();
    set.emplace_all(numbers.iter().copied().map(T::new));
    set
}

fn sorted<'a, T: Element>(elements: impl IntoIterator<Item = &'a T>) -> Vec<u32> {
    let mut numbers = keys(elements);
    numbers.sort_unstable();
    numbers
}

for_each_element!(pinned_keys_come_and_go: trivial Plain, fix_up SelfRef, custom Node);
fn pinned_keys_come_and_go<T: Key>() {
    let mut set = set_of::<T>(&[1, 2].into());
    assert!(!set.emplace(T::new(2)) && set.insert(T::unpinned(3)));
    let fallible = |key| T::new(key).try_then(move |_| if key < 9 { Ok(()) } else { Err(key) });
    assert!(matches!(
        refusing(true, || set.try_emplace(fallible(4))),
        Err(EmplaceError::NoRoom(_))
    ));
    assert_eq!(refusing(true, || set.try_insert(T::unpinned(4))).unwrap_err().value.key(), 4);
    assert!(matches!(set.try_emplace(fallible(9)), Err(EmplaceError::Failed(9))));
    assert_eq!([4, 4].map(|key| set.try_emplace(fallible(key)).unwrap()), [true, false]);
    let counts = ledger::count(|| {
        assert_eq!([5, 5].map(|key| set.get_or_emplace(&Id(key), T::new(key)).key()), [5, 5]);
    });
    assert_eq!((counts.built, counts.relocated), (1, 0));
    emplace!(let taken = set.take(&Id(1)).unwrap());
    assert!(taken.key() == 1 && set.erase(&Id(2)) && !set.contains(&*taken));
    let mut other = set_of::<T>(&[5, 6, 7].into());
    set.append(&mut other);
    set.for_each_entry(|entry| {
        _ = (entry.key().key() == 7).then(|| other.emplace(entry.take_key()))
    });
    set.retain(|key| key.key() != 4);
    assert_eq!((sorted(&set.clone()), sorted(&other)), (vec![3, 5, 6], vec![7]));
}

#[test]
fn the_algebra_is_that_of_a_standard_set() {
    let numbers = |bits: usize| (0..4).filter(|bit| bits >> bit & 1 == 1).collect::<BTreeSet<_>>();
    for bits in sizes(0..256, &[0x63]) {
        let (a, b) = (numbers(bits), numbers(bits >> 4));
        let (x, y) = (set_of::<test_support::SelfRef>(&a), set_of(&b));
        let expected = [&a | &b, &a & &b, &a - &b, &a ^ &b].map(Vec::from_iter);
        assert_eq!([&x | &y, &x & &y, &x - &y, &x ^ &y].map(|set| sorted(&set)), expected);
        assert_eq!([sorted(x.union(&y)), sorted(x.intersection(&y))], expected[..2]);
        assert_eq!(
            [x.is_subset(&y), x.is_superset(&y), x.is_disjoint(&y), x == y],
            [a.is_subset(&b), a.is_superset(&b), a.is_disjoint(&b), a == b]
        );
    }
}

#[test]
fn unpin_keys_leave_by_value() {
    let mut set = RelocSet::from(["a", "b", "c", "d"].map(String::from));
    let new = String::from("a");
    let bytes = new.as_ptr();
    assert_eq!((set.replace(new).as_deref(), set.replace("e".into())), (Some("a"), None));
    assert_eq!(set.remove("a").map(|key| key.as_ptr()), Some(bytes));
    assert_eq!(set.extract_if(|key| key.as_str() > "b").count(), 3);
    assert_eq!(format!("{set:?}"), r#"{"b"}"#);
    assert!(set.clone().into_iter().eq(["b"]) && set.drain().eq(["b"]) && set.is_empty());
}
