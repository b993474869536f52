//! Columns of types that exist only as a description.

use std::alloc::Layout;
use std::any::Any;
use std::{ptr, slice};

use relocate_containers::erased::Mover;
use relocate_containers::{ErasedVec, SmallBox, TypeInfo};
use relocate_core::Init;
use test_support::{Element, for_each_element, panic_message};

fn bytes(key: u128, size: usize) -> TypeInfo {
    // SAFETY: these are plain bytes, whatever the key.
    unsafe {
        TypeInfo::foreign(key, "bytes", Layout::array::<u8>(size).unwrap(), Mover::Trivial, None)
    }
}

/// Lends `info` for `'static` without leaking it. `body` must drop every column that it makes.
fn with_static(info: TypeInfo, body: impl FnOnce(&'static TypeInfo)) {
    // SAFETY: no test here lets the reference out of its `body`.
    body(unsafe { &*ptr::from_ref(&info) });
}

fn push_bytes(column: &mut ErasedVec, row: &[u8]) {
    assert_eq!(row.len(), column.info().layout().size());
    // SAFETY: the slot has the size of the row.
    let result = unsafe {
        column.emplace_raw(column.info(), |slot| {
            slot.copy_from(row.as_ptr(), row.len());
            Ok::<(), ()>(())
        })
    };
    assert_eq!(result.unwrap(), Ok(()));
}

fn rows(column: &ErasedVec) -> Vec<&[u8]> {
    let pointers = (0..).map_while(|index| column.get_ptr(index));
    // SAFETY: each element is that many initialized bytes.
    pointers
        .map(|row| unsafe { slice::from_raw_parts(row.as_ptr(), column.info().layout().size()) })
        .collect()
}

#[test]
fn every_size_moves_whole_and_spares_its_neighbours() {
    for size in test_support::sizes(0..=130, &[0, 1, 3, 7, 12, 17, 40, 65]) {
        with_static(bytes(1, size), |info| {
            let row =
                |seed: usize| -> Vec<u8> { (0..size).map(|at| (seed * 40 + at) as u8).collect() };
            let (mut column, mut other) = (ErasedVec::new(info), ErasedVec::new(info));
            (0..6).for_each(|seed| push_bytes(&mut column, &row(seed)));
            column.swap_erase(1);
            column.swap_erase(4);
            column.swap_move_to(1, &mut other).unwrap();
            assert_eq!(rows(&column), [0, 3, 2].map(row), "{size} bytes");
            assert_eq!(rows(&other), [row(5)], "{size} bytes");
        });
    }
}

#[test]
fn the_key_and_the_layout_are_the_identity() {
    assert_eq!(bytes(1, 4), bytes(1, 4));
    assert_ne!(bytes(1, 4), bytes(2, 4));
    assert_ne!(bytes(1, 4), bytes(1, 8));
    assert_ne!(bytes(0, 4), *TypeInfo::of::<[u8; 4]>());
    assert_eq!(bytes(1, 4).rust_id(), None);
}

#[test]
fn every_operation_checks_a_foreign_type() {
    with_static(bytes(1, 4), |first| {
        with_static(bytes(2, 4), |second| {
            let mut column = ErasedVec::new(first);
            push_bytes(&mut column, b"abcd");
            for mut other in [ErasedVec::new(second), ErasedVec::of::<[u8; 4]>()] {
                assert!(column.move_to(0, &mut other).is_err());
                assert!(column.swap_move_to(0, &mut other).is_err());
                assert!(other.append(&mut column).is_err() && column.append(&mut other).is_err());
                // SAFETY: the closure builds nothing, and says so.
                assert!(unsafe { other.emplace_raw(first, |_| Err(())) }.is_err());
                assert!(other.is_empty());
            }
            assert!(column.push_boxed(SmallBox::<_, 8>::new([0u8; 4])).is_err());
            let error = column.typed::<[u8; 4]>().unwrap_err();
            assert_eq!(error.to_string(), "the column holds `bytes`, not `[u8; 4]`");
            assert_eq!(rows(&column), [b"abcd"]);
        });
    });
}

#[test]
fn a_size_that_is_no_stride_is_refused() {
    let layout = Layout::from_size_align(6, 4).unwrap();
    // SAFETY: it returns nothing.
    let describe = || unsafe { TypeInfo::foreign(1, "odd", layout, Mover::Trivial, None) };
    assert!(panic_message(describe).contains("multiple of its alignment"));
}

for_each_element!(foreign_hooks_run);
/// Passes `T` off as a plug-in's type, of which only the function pointers are known.
fn foreign_hooks_run<T: Element>() {
    let rust = TypeInfo::of::<T>();
    // SAFETY: the entries are those of `T`, and only `T`s go into the columns.
    let info =
        unsafe { TypeInfo::foreign(9, "plug-in", rust.layout(), rust.mover(), rust.destructor()) };
    with_static(info, |info| {
        let [mut column, mut other] = [info; 2].map(ErasedVec::<dyn Any>::with_bounds);
        for key in 0..20 {
            let init = T::new(key).try_then(|_| if key % 2 == 0 { Ok(()) } else { Err(key) });
            // SAFETY: an `Init` fills the slot exactly when it returns `Ok`.
            let built = unsafe { column.emplace_raw(info, |slot| init.init(slot.cast())) };
            assert_eq!(built.unwrap().is_ok(), key % 2 == 0);
        }
        column.erase(1..6);
        column.swap_erase(0);
        column.move_to(1, &mut other).unwrap();
        other.append(&mut column).unwrap();
        other.shrink_to_fit();

        assert!(other.typed::<T>().is_err());
        // SAFETY: the elements are `T`s.
        let key = |index| Some(unsafe { other.get_ptr(index)?.cast::<T>().as_ref() }.key());
        assert_eq!(Vec::from_iter((0..).map_while(key)), [12, 18, 14, 16]);
    });
}
