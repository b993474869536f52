//! Right types pass, whatever their dead bytes hold, and every hook gets its turn.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::marker::PhantomPinned;
use std::mem::MaybeUninit;
use std::ptr;

use relocate_core::testing::{VALUES, check, check_isolated, check_strict};
use relocate_core::{Init, Kind, Relocatable, init};
use test_support::{Bare, Element, Node, ledger};

/// Trivial, with its own address in bytes that mean nothing.
#[derive(Relocatable)]
#[repr(C)]
pub(crate) struct Littered {
    pub(crate) key: usize,
    spare: MaybeUninit<usize>,
}

pub(crate) fn littered(key: usize) -> impl Init<Littered> {
    init::value(Littered { key, spare: MaybeUninit::uninit() }).then(|mut this| {
        this.spare = MaybeUninit::new(ptr::from_ref(&*this).addr());
    })
}

#[test]
fn an_old_address_in_spare_bytes_passes() {
    check(littered, |value| value.key);
    // SAFETY: only plain data is involved.
    unsafe { check_isolated(littered, |value| value.key) };
}

#[test]
fn an_old_address_in_padding_passes() {
    #[derive(Relocatable)]
    #[repr(C, align(32))]
    struct Padded(u8);
    // SAFETY: the closure writes the only field, after filling the whole slot.
    let padded = |index| unsafe {
        init::from_raw(move |slot: *mut Padded| {
            slot.cast::<[usize; 32 / size_of::<usize>()]>()
                .write([slot.addr(); 32 / size_of::<usize>()]);
            (&raw mut (*slot).0).write(index as u8);
            Ok(())
        })
    };
    check(padded, |padded| padded.0);
}

#[test]
fn a_self_pointer_in_a_former_variant_passes() {
    let replaced = |index| {
        init::value(Ok::<_, u8>(Bare::unpinned(7))).then(move |mut this| {
            // SAFETY: the element is not moved out.
            unsafe { this.as_mut().map_unchecked_mut(|this| this.as_mut().unwrap()) }.settle();
            this.set(Err(index as u8));
        })
    };
    check(replaced, |value| value.as_ref().map(Bare::key).map_err(|&error| error));
}

#[test]
fn an_old_address_in_spare_heap_capacity_passes() {
    let emptied = |_| {
        init::value(Vec::new()).then(|mut this| {
            let addr = ptr::from_ref(&*this).addr();
            this.push(addr);
            this.clear();
        })
    };
    check_strict(emptied, Vec::<usize>::clone);
}

/// Valgrind reports a search that looks at these bytes directly.
#[test]
fn uninitialized_bytes_can_be_searched() {
    let fresh = |index| {
        // SAFETY: a `MaybeUninit` may hold anything.
        let unknown = unsafe { Box::<MaybeUninit<[u8; 8]>>::new_uninit().assume_init() };
        init::value((index, *unknown))
    };
    // SAFETY: only plain data is involved.
    unsafe { check_isolated(fresh, |value| value.0) };
}

#[test]
fn an_end_pointer_is_not_stale() {
    #[derive(Relocatable)]
    struct Bounded {
        #[relocatable(rebase(inclusive))]
        end: Cell<*const Bounded>,
        _pin: PhantomPinned,
    }
    let bounded = |_| {
        init::value(Bounded { end: Cell::new(ptr::null()), _pin: PhantomPinned })
            .then(|this| this.end.set(ptr::from_ref(&*this).wrapping_add(1)))
    };
    check_strict(bounded, |this| this.end.get().addr() - ptr::from_ref(this).addr());
}

#[test]
fn links_between_siblings_pass_in_isolation() {
    // SAFETY: nodes share nothing with other threads.
    unsafe { check_isolated(|index| Node::new(index as u32), Node::key) };
    ledger::assert_all_dropped();
}

#[test]
fn each_index_is_built_and_everything_is_dropped() {
    let indices = RefCell::new(BTreeSet::new());
    let new = |index| {
        indices.borrow_mut().insert(index);
        Node::new(0)
    };
    let counts = ledger::count(|| check(new, Node::key));
    assert_eq!(indices.into_inner(), (0..VALUES).collect());
    assert_eq!(counts.built, counts.dropped);
    assert!(counts.relocated > counts.built);
}

#[test]
fn a_custom_value_moves_only_by_its_hooks() {
    /// Knows its address in a form that no search recognizes.
    struct Hidden(usize, PhantomPinned);
    // SAFETY: the hook updates all that depends on the address.
    unsafe impl Relocatable for Hidden {
        const KIND: Kind = Kind::Custom;

        unsafe fn relocate(src: *mut Self, dst: *mut Self) {
            // SAFETY: the source is live and the target vacant.
            unsafe { dst.write(Self((*src).0 ^ src.addr() ^ dst.addr(), PhantomPinned)) }
        }
    }
    // SAFETY: the closure fills the slot.
    let hidden = |index: usize| unsafe {
        init::from_raw(move |slot: *mut Hidden| {
            slot.write(Hidden(!slot.addr() ^ index, PhantomPinned));
            Ok(())
        })
    };
    check(hidden, |this| this.0 ^ ptr::from_ref(this).addr());
}

#[test]
#[should_panic = "no such value"]
fn a_panic_in_the_constructor_is_passed_on() {
    let refuse =
        |_| init::from_fn(|| -> u8 { std::panic::resume_unwind(Box::new("no such value")) });
    // SAFETY: only plain data is involved.
    unsafe { check_isolated(refuse, u8::clone) };
}
