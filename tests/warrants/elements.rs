//! The elements that the other tests rely on, and `Unpinned`.

use relocate_core::testing::{check, check_strict};
use relocate_core::{Unpinned, init};
use test_support::{Element, for_each_element, keys};

fn element<T: Element>() {
    check(|index| T::new(index as u32), T::key);
    check(|index| init::value(T::unpinned(index as u32)), T::key);
}
for_each_element!(element: trivial Plain, fix_up SelfRef, fix_up_without_drop Bare, custom Node,
    over_aligned Aligned, zero_sized Empty);

#[test]
fn unpinned() {
    #[derive(Clone, Debug, PartialEq)]
    struct Foreign(String);
    check_strict(|index| init::value(Unpinned(Foreign(index.to_string()))), Clone::clone);
    let plain = |index| Unpinned([test_support::Plain::unpinned(index as u32)]);
    check(|index| init::value(plain(index)), |plain| keys(&plain.0));
}
