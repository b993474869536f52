//! The erased holders as values that are themselves relocated.

use std::any::Any;
use std::fmt::Debug;

use relocate_containers::{ErasedVec, FixedBox, SmallBox, TypeInfo, unsize};
use relocate_core::testing::check;
use relocate_core::{Init, init};
use test_support::{Bare, Element, Node, Plain, SelfRef, for_each_element, keys, ledger};

fn show(value: &impl Debug) -> String {
    format!("{value:?}")
}

fn small_box<T: Element>() {
    fn check_size<T: Element, const N: usize>() {
        let new = |index| match index % 2 {
            0 => SmallBox::<dyn Debug, N>::emplace(T::new(index as u32), unsize!()),
            _ => SmallBox::<dyn Debug, N>::boxed(T::unpinned(index as u32), unsize!()),
        };
        check(|index| init::value(new(index)), |boxed| (show(boxed), boxed.spilled()));
    }
    check_size::<T, 0>();
    check_size::<T, 64>();
}
for_each_element!(small_box: trivial Plain, fix_up SelfRef, custom Node, over_aligned Aligned,
    zero_sized Empty);

#[test]
fn boxes_of_closures() {
    let closure = |index: usize| {
        let text = index.to_string();
        move || text.clone()
    };
    type Make = dyn Fn() -> String;
    check(|index| init::value(SmallBox::<Make, 8>::new(closure(index))), |make| make());
    check(|index| init::value(SmallBox::<Make, 32>::new(closure(index))), |make| make());
    check(|index| init::value(FixedBox::<Make, 32>::new(closure(index))), |make| make());
}

/// One range holds every kind, and boxes that are vacant.
#[test]
fn fixed_box() {
    let new = |index: usize| {
        let key = index as u32;
        FixedBox::<dyn Debug, 64>::in_place(SelfRef::new(key), unsize!()).then(move |boxed| {
            match index {
                0 => boxed.clear(),
                1 => boxed.set(Plain::new(key), unsize!()),
                2 => boxed.set(Bare::new(key), unsize!()),
                3 => boxed.set(init::value(()), unsize!()),
                4 => {}
                _ => boxed.set(Node::new(key), unsize!()),
            }
        })
    };
    check(new, |boxed| (!boxed.is_vacant()).then(|| show(boxed)));
    ledger::assert_all_dropped();
}

fn nested_boxes<T: Element>() {
    let inner = |index| FixedBox::<dyn Debug, 64>::in_place(T::new(index as u32), unsize!());
    check(|index| FixedBox::<dyn Debug, 128>::in_place(inner(index), unsize!()), show);
    check(|index| init::value(SmallBox::<dyn Debug, 128>::emplace(inner(index), unsize!())), show);
}
for_each_element!(nested_boxes: trivial Plain, fix_up SelfRef, custom Node);

fn erased_vec<T: Element>() {
    let new = |len| {
        let mut column = ErasedVec::<dyn Any>::with_bounds(TypeInfo::of::<T>());
        for key in 0..len {
            assert!(column.emplace(T::new(key as u32)).is_ok());
        }
        init::value(column)
    };
    check(new, |column| keys(column.typed::<T>().unwrap().as_slice()));
}
for_each_element!(erased_vec: trivial Plain, fix_up SelfRef, custom Node, over_aligned Aligned,
    zero_sized Empty);
