//! The edges of `Moved` and `Rebase`.

use std::cell::Cell;
use std::ptr::{self, NonNull};

use relocate_core::{Kind, Moved, Rebase, Relocatable};

use crate::places::Places;

/// Runs `test` with the move of eight bytes between two places that have neighbours on each side.
fn with_move(test: impl FnOnce(&Moved, *mut u8, *mut u8)) {
    let places = Places::<[u8; 8]>::new(6);
    let (old, new) = (places.at(1), places.at(4));
    // SAFETY: `new` is allocated.
    test(&unsafe { Moved::new(old.addr(), new) }, old.cast(), new.cast());
}

#[test]
fn exactly_the_bytes_of_the_value_follow() {
    with_move(|moved, old, new| {
        assert_eq!(moved.old_addr(), old.addr());
        for offset in -8..16 {
            let (stays, follows) = (old.wrapping_offset(offset), new.wrapping_offset(offset));
            let expect = |inside| if inside { follows } else { stays };
            assert_eq!(moved.rebase(stays), expect((0..8).contains(&offset)));
            assert_eq!(moved.rebase_inclusive(stays), expect((0..=8).contains(&offset)));
        }
    });
}

#[test]
fn null_and_other_strangers_stay() {
    with_move(|moved, _, new| {
        let highest = ptr::without_provenance_mut(usize::MAX);
        for stranger in [ptr::null_mut(), ptr::dangling_mut(), highest, new] {
            assert_eq!(moved.rebase(stranger), stranger);
            assert_eq!(moved.rebase_inclusive(stranger), stranger);
        }
        assert_eq!(moved.rebase(None::<NonNull<u8>>), None);
    });
}

#[test]
fn every_form_of_pointer_follows() {
    fn follows<P: Rebase + PartialEq + std::fmt::Debug>(form: impl Fn(*mut u8) -> P) {
        with_move(|moved, old, new| {
            assert_eq!(moved.rebase(form(old.wrapping_add(2))), form(new.wrapping_add(2)));
            assert_eq!(moved.rebase(form(old.wrapping_add(8))), form(old.wrapping_add(8)));
            let end = moved.rebase_inclusive(form(old.wrapping_add(8)));
            assert_eq!(end, form(new.wrapping_add(8)));
        });
    }
    // Wide pointers are equal only if their lengths are.
    let slice = |ptr: *mut u8, len| ptr::slice_from_raw_parts_mut(ptr.cast::<u16>(), len);
    follows(|ptr| ptr.cast_const());
    follows(|ptr| ptr.cast::<()>());
    follows(|ptr| NonNull::new(ptr).unwrap());
    follows(NonNull::new);
    follows(Cell::new);
    follows(|ptr| Cell::new(NonNull::new(ptr)));
    follows(|ptr| slice(ptr, 0));
    follows(|ptr| slice(ptr, 3).cast_const());
    follows(|ptr| NonNull::new(slice(ptr, 3)));
    follows(|ptr| ptr::slice_from_raw_parts(ptr, 5) as *const str);
}

#[test]
fn a_zero_sized_value_has_only_an_end() {
    let mut new = [(); 1];
    let (old, new) = (ptr::without_provenance_mut::<()>(64), new.as_mut_ptr());
    // SAFETY: `new` is allocated.
    let moved = unsafe { Moved::new(old.addr(), new) };
    assert_eq!(moved.rebase(old), old);
    assert_eq!(moved.rebase_inclusive(old), new);
}

#[test]
fn a_rebased_pointer_may_access_the_new_place() {
    let old = Box::new([1u8; 8]);
    let (old_addr, stale) = (old.as_ptr().addr(), (&raw const old[5]).cast_mut());
    let mut new = *old;
    drop(old);
    // SAFETY: `new` is allocated, and the pointer now descends from it.
    unsafe { Moved::new(old_addr, &raw mut new).rebase(stale).write(2) };
    assert_eq!(new, [1, 1, 1, 1, 1, 2, 1, 1]);
}

#[test]
fn a_field_sees_only_its_own_move() {
    struct Field {
        pointers: [*const u8; 3],
        came_from: usize,
    }
    // SAFETY: the hook repairs every pointer.
    unsafe impl Relocatable for Field {
        const KIND: Kind = Kind::FixUp;

        unsafe fn fix_up(this: *mut Self, moved: &Moved) {
            // SAFETY: the caller passes a value that only we can reach.
            let this = unsafe { &mut *this };
            this.pointers = this.pointers.map(|ptr| moved.rebase(ptr));
            this.came_from = moved.old_addr();
        }
    }
    #[repr(C)]
    struct Whole(usize, Field, usize);

    let places = Places::<Whole>::new(2);
    let (old, new) = (places.at(0), places.at(1));
    // SAFETY: both places are allocated, and `new` is written before it is repaired and read.
    unsafe {
        let parts = |whole: *mut Whole| -> [*const u8; 3] {
            [whole.cast(), (&raw const (*whole).1).cast(), (&raw const (*whole).2).cast()]
        };
        let [before, own, after] = parts(old);
        new.write(Whole(0, Field { pointers: parts(old), came_from: 0 }, 0));
        Moved::new(old.addr(), new).fix_up_field(&raw const (*new).1);
        assert_eq!((*new).1.pointers, [before, parts(new)[1], after]);
        assert_eq!((*new).1.came_from, own.addr());
    }
}
