use std::any::{Any, TypeId, type_name};
use std::collections::HashSet;
use std::mem;

use relocate_containers::erased::{Mover, WrongType};
use relocate_containers::{EmplaceError, ErasedVec, RelocVec, ReserveError, SmallBox, TypeInfo};
use relocate_core::{Kind, Unpinned, init};
use test_support::allocator::{refusing, usage};
use test_support::{
    Bare, Element, Empty, Node, Plain, SelfRef, for_each_element, fuse, keys, ledger, panic_message,
};

use crate::panics_without_leaking;

fn column<T: Element>(len: u32) -> ErasedVec<dyn Any> {
    let mut vec = RelocVec::new();
    vec.emplace_all((0..len).map(T::new));
    vec.into()
}

#[test]
fn a_description_has_only_the_entries_that_its_type_needs() {
    let entries = |info: &TypeInfo| (info.kind(), info.destructor().is_some());
    assert!(matches!(TypeInfo::of::<String>().mover(), Mover::Trivial));
    assert_eq!(entries(TypeInfo::of::<u64>()), (Kind::Trivial, false));
    assert_eq!(entries(TypeInfo::of::<Plain>()), (Kind::Trivial, true));
    assert_eq!(entries(TypeInfo::of::<Bare>()), (Kind::FixUp, false));
    assert_eq!(entries(TypeInfo::of::<Node>()), (Kind::Custom, true));
}

#[test]
fn descriptions_are_equal_exactly_when_their_types_are() {
    let info = TypeInfo::of::<u32>();
    assert!(info.is::<u32>() && !info.is::<i32>());
    assert_eq!(info.rust_id(), Some(TypeId::of::<u32>()));
    let all = [*info, *info, *TypeInfo::of::<i32>(), *TypeInfo::of::<Unpinned<u32>>()];
    assert_eq!(HashSet::from(all).len(), 3);
}

#[test]
fn every_operation_refuses_another_type_of_the_same_layout() {
    let mut unsigned = ErasedVec::<dyn Any>::from(RelocVec::from([1u32, 2]));
    let mut signed = ErasedVec::<dyn Any>::from(RelocVec::from([-1i32]));
    let capacity = unsigned.capacity();
    let wrong = WrongType { value: (), expected: "u32", found: "i32" };

    let errors = [
        unsigned.typed::<i32>().unwrap_err(),
        unsigned.typed_mut::<i32>().unwrap_err(),
        unsigned.push(3i32).unwrap_err().without_value(),
        unsigned.emplace(init::from_fn(|| -> i32 { unreachable!() })).unwrap_err().without_value(),
        unsigned.push_boxed(SmallBox::<_, 8>::new(3i32)).unwrap_err().without_value(),
        unsigned.append(&mut signed).unwrap_err(),
        signed.move_to(0, &mut unsigned).unwrap_err(),
        signed.swap_move_to(0, &mut unsigned).unwrap_err(),
    ];
    assert_eq!(errors, [wrong; 8]);
    assert_eq!(*unsigned.typed::<u32>().unwrap(), [1, 2]);
    assert_eq!(*signed.typed::<i32>().unwrap(), [-1]);
    assert_eq!(unsigned.capacity(), capacity);
}

#[test]
fn what_is_refused_is_handed_back() {
    let (mut nodes, mut source) = (column::<Node>(0), column::<SelfRef>(1));
    let refused = nodes.push(Plain::unpinned(5)).unwrap_err();
    assert_eq!((refused.expected, refused.found), (type_name::<Node>(), type_name::<Plain>()));
    let boxed = nodes.push_boxed(SmallBox::<_, 16>::new(refused.value)).unwrap_err().value;
    assert_eq!(boxed.downcast::<Plain>().unwrap().key(), 5);

    let take = nodes.emplace(source.typed_mut::<SelfRef>().unwrap().take(0)).unwrap_err().value;
    assert_eq!(column::<SelfRef>(0).emplace(take).unwrap().key(), 0);
    ledger::assert_all_dropped();
}

#[test]
fn a_bad_index_panics_before_anything_changes() {
    let (mut this, mut other) = (column::<Node>(2), column::<Node>(0));
    assert!(panic_message(|| this.swap_erase(2)).contains("(is 2) should be < len (is 2)"));
    assert!(panic_message(|| this.move_to(2, &mut other)).contains("(is 2) should be < len"));
    assert!(panic_message(|| this.swap_move_to(2, &mut other)).contains("(is 2) should be < len"));
    assert!(panic_message(|| this.erase(1..3)).contains("out of range"));
    assert!(this.get_ptr(2).is_none());
    assert_eq!((keys::<Node>(this.typed().unwrap()), other.capacity()), (vec![0, 1], 0));
}

for_each_element!(one_panicking_destructor_skips_no_other: trivial Plain, fix_up SelfRef, custom Node);
fn one_panicking_destructor_skips_no_other<T: Element>() {
    for victim in 0..5 {
        let mut cleared = column::<T>(5);
        assert_eq!(fuse::with_panic_at(victim, || cleared.clear()), None);
        assert!(cleared.is_empty());
        // Building takes two ticks an element.
        assert!(panics_without_leaking(10 + victim, || drop(column::<T>(5))));
    }
}

for_each_element!(a_forgotten_take_leaves_the_element_in_place);
fn a_forgotten_take_leaves_the_element_in_place<T: Element>() {
    let mut column = column::<T>(3);
    mem::forget(column.typed_mut::<T>().unwrap().take(1));
    column.swap_erase(0);
    assert_eq!(keys::<T>(column.typed().unwrap()), [2, 1]);
}

for_each_element!(a_refused_allocation_loses_nothing);
fn a_refused_allocation_loses_nothing<T: Element>() {
    let mut column = column::<T>(3);
    column.shrink_to_fit();
    refusing(true, || {
        assert!(matches!(column.try_reserve(1), Err(ReserveError::OutOfMemory { .. })));
        let typed = column.typed_mut().unwrap();
        assert!(matches!(typed.try_emplace(T::new(3)), Err(EmplaceError::NoRoom(_))));
    });
    assert_eq!(column.try_reserve(usize::MAX), Err(ReserveError::CapacityOverflow));
    assert_eq!(column.try_reserve_exact(usize::MAX / 4), Err(ReserveError::CapacityOverflow));
    assert_eq!(keys::<T>(column.typed().unwrap()), [0, 1, 2]);
}

#[test]
fn zero_sized_elements_need_no_memory() {
    let used = usage(|| {
        let mut empties = column::<Empty>(3);
        assert_eq!(empties.capacity(), usize::MAX);
        assert_eq!(empties.try_reserve(usize::MAX), Err(ReserveError::CapacityOverflow));
        assert_eq!(empties.get_ptr(2).unwrap().addr().get() % 512, 0);
        let mut units = ErasedVec::from(RelocVec::from([(); 2]));
        units.swap_erase(0);
        units.swap_move_to(0, &mut ErasedVec::of::<()>()).unwrap();
        assert!(units.is_empty());
    });
    assert_eq!((used.requests, ledger::live()), (0, 0));
}

/// The test allocator always moves a block, so this plays a `realloc` that does not.
#[test]
fn a_repair_in_place_reaches_each_element_once() {
    let Mover::FixUp(fix_up) = TypeInfo::of::<SelfRef>().mover() else { panic!("not `FixUp`") };
    for len in 0..20 {
        let mut vec = RelocVec::new();
        vec.emplace_all((0..len).map(SelfRef::new));
        let first = vec.as_mut_ptr().cast::<u8>();
        // SAFETY: the elements were last valid where they are.
        let counts = ledger::count(|| unsafe { fix_up(first.addr(), first, len as usize) });
        assert_eq!(counts.relocated, len as usize);
        assert!(keys(&vec).into_iter().eq(0..len));
    }
}

#[test]
fn the_last_free_slot_is_used_before_the_column_grows() {
    let mut column = ErasedVec::of::<u8>();
    column.try_reserve_exact(3).unwrap();
    column.reserve(3);
    assert_eq!(column.capacity(), 3);
}
