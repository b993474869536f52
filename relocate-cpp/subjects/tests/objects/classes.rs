//! What the compiler finds out about a class, and what follows from it.

use std::pin::pin;

use cpp_subjects::ffi::{self, *};
use cxx::CxxVector;
use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec};
use relocate_core::{Emplace, InPlace, Kind, Relocatable, TriviallyRelocatable, emplace, init};
use relocate_cpp::prelude::*;
use relocate_cpp::{CppCopy, CppString, CppVector, Inline};

use crate::{NoLeak, ids, implements, tracked};

#[test]
fn a_struct_with_a_string_lives_in_a_vector() {
    #[derive(InPlace, Relocatable)]
    struct Row {
        id: u64,
        name: CppString,
    }

    let name = |id| "x".repeat(id as usize);
    let mut rows = RelocVec::new();
    for id in 0..40 {
        rows.emplace_at(0, init!(Row { id, name <- CppString::new(name(id)) }));
    }
    rows.retain(|row| row.id % 3 != 0);
    rows.sort_by_key(|row| row.id);
    for row in rows.iter_pin() {
        row.project().name.pin_mut().push_str("!");
    }
    assert!(rows.iter().map(|row| row.id).eq((0..40).filter(|id| id % 3 != 0)));
    assert!(rows.iter().all(|row| row.name.to_str() == Ok(&(name(row.id) + "!"))));
}

#[test]
fn an_object_is_built_where_it_stays() {
    {
        emplace!(let mut object = Tracked::new(1).or_panic());
        object.as_mut().pin_mut().set_id(2);
    }
    assert_eq!(take_log(), "new 1, drop 2");
}

#[test]
fn a_custom_move_constructs_and_then_destroys() {
    let _check = NoLeak;
    let mut objects = tracked([1, 2, 3]);
    objects.erase(..1);
    assert_eq!(take_log(), "drop 1, move 2, drop 0, move 3, drop 0");
    objects.emplace_at(0, Tracked::new(4).or_panic());
    assert_eq!(take_log(), "move 3, drop 0, move 2, drop 0, new 4");
    assert_eq!(ids(&objects), [4, 2, 3]);
}

#[test]
fn a_class_that_opts_in_moves_without_its_constructor() {
    let _check = NoLeak;
    let mut handles = RelocVec::new();
    for id in 1..=20 {
        handles.emplace_at(0, Handle::new(id).or_panic());
    }
    assert!(!take_log().contains("move"));
    assert!(handles.iter().map(|handle| handle.id()).eq((1..=20).rev()));
}

#[test]
fn kinds_come_from_the_compiler() {
    assert_eq!(Inline::<Tracked>::KIND, Kind::Custom);
    assert_eq!(Inline::<Shape>::KIND, Kind::Custom);
    assert_eq!(Inline::<NamedHandle>::KIND, relocate_cpp::CppString::KIND);
    assert_eq!(Inline::<Foreign>::KIND, Kind::Trivial);
    assert_eq!(Inline::<Empty>::KIND, Kind::Trivial);
    assert!(implements!(Inline<Handle>: TriviallyRelocatable));
    assert!(!implements!(Inline<Tracked>: TriviallyRelocatable));
    assert!(!implements!(Inline<Lock>: Relocatable));
    assert!(!implements!(Inline<Stream>: Relocatable));
    assert_eq!(size_of::<Inline<Empty>>(), 1);
}

#[test]
fn copies_are_offered_where_the_class_has_them() {
    assert!(implements!(CxxVector<Tracked>: CppCopy));
    assert!(!implements!(CxxVector<Owner>: CppCopy));
    assert!(!implements!(Owner: CppCopy));
    assert!(!implements!(Ticket: CppCopy));
    assert!(!implements!(Stream: CppCopy));

    let _check = NoLeak;
    let objects = tracked([5]);
    emplace!(let copy = Inline::<Tracked>::copy_of(&objects[0]).or_panic());
    assert_eq!((copy.id(), objects[0].id(), take_log()), (5, 5, "copy 5".into()));
}

#[test]
fn nothing_is_unpinned_or_sent_unasked() {
    assert!(!implements!(Inline<Handle>: Unpin));
    assert!(!implements!(Inline<Point>: Unpin));
    assert!(!implements!(CppString: Clone));
    assert!(!implements!(CppString: Default));
    assert!(!implements!(Inline<Tracked>: Send));
    assert!(!implements!(Inline<Tracked>: Sync));
    assert!(!implements!(CppVector<Tracked>: Send));
    assert!(implements!(Inline<Empty>: Send));
    assert!(!implements!(Inline<Empty>: Sync));
    assert!(implements!(CppString: Send) && implements!(CppString: Sync));
}

#[test]
fn a_class_that_cannot_move_works_in_place() {
    let _check = NoLeak;
    let mut locks = pin!(FixedVec::<_, 2>::new());
    locks.emplace(Lock::new(1).or_panic());
    locks.emplace(Lock::new(2).or_panic());
    let boxed = Box::try_emplace(Lock::new(3)).unwrap();
    assert!(Box::emplace(Stream::new()).is_intact());
    assert_eq!([locks[0].id(), locks[1].id(), boxed.id()], [1, 2, 3]);
}

#[test]
fn an_over_aligned_class_is_aligned_everywhere() {
    let _check = NoLeak;
    assert_eq!((size_of::<Inline<Wide>>(), align_of::<Inline<Wide>>()), (256, 256));
    emplace!(let local = Wide::new(1).or_panic());
    emplace!(let mut vector = CppVector::<Wide>::new());
    vector.as_mut().pin_mut().emplace(Wide::new(2).or_panic());
    let boxed = Box::emplace(Wide::new(3).or_panic());
    assert_eq!([local.id(), vector.as_inline_slice()[0].id(), boxed.id()], [1, 2, 3]);
}

#[test]
fn a_mutable_member_changes_through_a_shared_reference() {
    #[inline(never)]
    fn visit_twice(object: &Inline<Tracked>) -> [u32; 2] {
        [object.count_visit(), object.count_visit()]
    }
    assert_eq!(visit_twice(&tracked([1])[0]), [1, 2]);
}

#[test]
fn virtual_calls_survive_a_move() {
    let _check = NoLeak;
    let mut squares = RelocVec::new();
    for _ in 0..9 {
        squares.emplace_at(0, Square::new().or_panic());
    }
    assert!(squares.iter().all(|square| square.as_shape().corners() == 4));
}

#[test]
fn an_object_moves_out_of_a_unique_ptr() {
    let _check = NoLeak;
    let mut boxed = ffi::unique_tracked(7);
    drop(Inline::take_from(&mut boxed));
    let object = Box::try_emplace(Inline::take_from(&mut boxed)).unwrap();
    assert_eq!(take_log(), "new 7, move 7, drop 0");
    assert!(boxed.is_null() && object.id() == 7);
}

#[test]
fn a_derived_object_is_not_sliced() {
    let _check = NoLeak;
    let mut square = unique_shape(true);
    let moved = Box::try_emplace(Inline::take_from(&mut square)).err().unwrap();
    let copied = Box::try_emplace(Inline::<Shape>::copy_of(&square)).err().unwrap();
    assert!(moved.what().contains("sliced") && copied == moved);
    assert_eq!(square.corners(), 4);

    let plain = Box::try_emplace(Inline::take_from(&mut unique_shape(false))).unwrap();
    assert_eq!(plain.corners(), 0);
}
