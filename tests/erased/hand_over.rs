use std::any::Any;
use std::pin::pin;

use relocate_containers::prelude::*;
use relocate_containers::{ErasedVec, FixedBox, RelocVec, SmallBox, SmallVec, TypeInfo, unsize};
use relocate_core::{Emplace, emplace};
use test_support::allocator::usage;
use test_support::{Element, for_each_element, ledger};

for_each_element!(a_value_passed_through_every_holder_drops_once: trivial Plain, fix_up SelfRef, custom Node);
fn a_value_passed_through_every_holder_drops_once<T: Element>() {
    let journey = || {
        let mut vec = RelocVec::new();
        vec.emplace(T::new(7));
        let mut small_vec = pin!(SmallVec::<T, 1>::new());
        small_vec.emplace(vec.take(0));
        emplace!(let fixed = FixedBox::<dyn Any, 48>::in_place(small_vec.take(0), unsize!()));
        let small = SmallBox::<dyn Any, 16>::emplace(fixed.take::<T>().unwrap(), unsize!());
        let spilled = SmallBox::<dyn Any, 0>::emplace(small.take::<T>().unwrap(), unsize!());

        let [mut column, mut other] = [TypeInfo::of::<T>(); 2].map(ErasedVec::with_bounds);
        column.push_boxed(spilled).unwrap();
        column.swap_move_to(0, &mut other).unwrap();
        let last = Box::emplace(other.typed_mut::<T>().unwrap().take(0));
        assert_eq!((last.key(), ledger::live()), (7, 1));
    };
    let counts = ledger::count(|| assert_eq!(usage(journey).held, 0));
    let relocated = if T::KIND.is_trivial() { 0 } else { 7 };
    assert_eq!(counts, ledger::Counts { built: 1, relocated, dropped: 1 });
}
