//! Classes whose special members or layout are not what they seem.

use std::error::Error;

use cpp_subjects::calls::ffi::*;
use cpp_subjects::ffi::{Lock, Wide, take_log};
use cpp_subjects::throws;
use cxx::UniquePtr;
use relocate_containers::{EmplaceError, RelocVec};
use relocate_core::{Kind, Relocatable, emplace};
use relocate_cpp::prelude::*;
use relocate_cpp::{CppCopy, CppVector, CppVectorItem, Exception, Inline};

use crate::{NoLeak, implements};

#[test]
fn an_earlier_header_shapes_a_later_one() {
    assert_eq!(size_of::<Inline<Node>>(), 4usize.next_multiple_of(align_of::<i64>()) + 64);
}

#[test]
fn a_class_with_a_deleted_move_constructor_moves_by_copying() {
    let _check = NoLeak;
    let mut objects = RelocVec::new();
    objects.emplace_all([1, 2].map(CopyOnly::new));
    take_log();
    objects.erase(..1);
    assert_eq!((take_log(), objects[0].tracked().id()), ("drop 1, copy 2, drop 2".into(), 2));
}

#[test]
fn a_class_that_only_seems_copyable_moves() {
    assert!(!implements!(Tree: CppCopy));
    emplace!(let mut trees = CppVector::<Tree>::new());
    for _ in 0..3 {
        trees.as_mut().pin_mut().emplace(Tree::new());
    }
    assert_eq!(trees.len(), 3);
}

#[test]
fn a_private_move_constructor_does_not_count() {
    assert!(!implements!(Inline<Private>: Relocatable));
}

#[test]
fn the_vector_of_an_immovable_class_is_not_bound() {
    assert!(!implements!(Lock: CppVectorItem));
}

#[test]
fn a_warranted_class_moves_without_its_constructor() {
    let _check = NoLeak;
    let mut objects = RelocVec::new();
    for id in 1..9 {
        objects.emplace_at(0, Warranted::new(id));
    }
    assert_eq!(Inline::<Warranted>::KIND, Kind::Trivial);
}

#[test]
fn a_unique_ptr_with_a_relative_pointer_moves_by_its_constructor() {
    assert_eq!(Inline::<FarPointer>::KIND, Kind::Custom);
    let mut pointers = RelocVec::new();
    for id in (0..9).rev() {
        pointers.emplace_at(0, make_far(id));
    }
    assert!(pointers.iter().map(|pointer| far_id(pointer)).eq(0..9));
}

#[test]
fn an_object_is_built_in_a_unique_ptr_by_its_own_allocator() {
    let _check = NoLeak;
    let pooled = UniquePtr::try_emplace(Pooled::new(1)).unwrap();
    assert!(UniquePtr::try_emplace(Pooled::new(throws::IN_NEW)).is_err());
    assert_eq!((Pooled::blocks(), take_log()), (1, "new 1".into()));
    drop(pooled);
    assert_eq!(Pooled::blocks(), 0);

    assert_eq!(UniquePtr::emplace(Wide::new(2).or_panic()).id(), 2);
    assert!(UniquePtr::try_emplace(Wide::new(throws::IN_NEW)).is_err());
}

#[test]
fn a_failed_copy_into_a_vector_is_passed_on() {
    fn copy(source: &Tracked) -> Result<(), Exception> {
        RelocVec::new().try_emplace(Inline::copy_of(source))?;
        Ok(())
    }
    fn copy_boxed(source: &Tracked) -> Result<(), Box<dyn Error>> {
        RelocVec::new().try_emplace(Inline::copy_of(source)).map_err(EmplaceError::into_failure)?;
        Ok(())
    }
    emplace!(let source = make(throws::IN_COPY));
    assert_eq!(
        copy(&source).unwrap_err().to_string(),
        copy_boxed(&source).unwrap_err().to_string()
    );
}
