//! Copying vectors of elements that are `CloneInit` and not `Clone`.

use std::marker::PhantomPinned;
use std::pin::pin;
use std::ptr;

use relocate_containers::prelude::*;
use relocate_containers::storage::{Fixed, Heap, Reserve, Small};
use relocate_containers::{FixedVec, RelocVec, ReserveError, SmallVec, Vector};
use relocate_core::prelude::*;
use relocate_core::{emplace, init};
use test_support::allocator::{Usage, refusing, usage};
use test_support::ledger::{self, Counts};
use test_support::{Element, Node, for_each_element, fuse, sizes};

/// An element whose copies are pinned from the start.
#[derive(Relocatable)]
#[repr(transparent)]
struct Pinned<T>(T);

impl<T: Element> Pinned<T> {
    fn new(key: u32) -> impl Init<Self> {
        // SAFETY: the type is transparent, and never moves its field out.
        unsafe { init::from_raw(move |slot: *mut Self| T::new(key).init(slot.cast())) }
    }
}

impl<T: Element> CloneInit for Pinned<T> {
    fn clone_init(&self) -> impl Init<Self> {
        Self::new(self.0.key())
    }
}

fn keys<T: Element>(elements: &[Pinned<T>]) -> Vec<u32> {
    elements.iter().map(|element| element.0.key()).collect()
}

fn numbered<T: Element>(len: u32) -> RelocVec<Pinned<T>> {
    let mut vec = RelocVec::with_capacity(len as usize);
    vec.emplace_all((0..len).map(Pinned::new));
    vec
}

/// Runs `work` with a panic at each call into user code, and then with none. Nothing may leak.
#[track_caller]
fn with_a_panic_at_each_step(work: impl Fn()) {
    let live = ledger::live();
    for call in sizes(0..100, &[3, 99]) {
        let mut finished = None;
        assert_eq!(usage(|| finished = fuse::with_panic_at(call, &work)).held, 0);
        assert_eq!(ledger::live(), live);
        if finished.is_some() {
            return assert_ne!(call, 0, "no panic was injected");
        }
    }
    panic!("it never finished");
}

fn is_numbered<T: Element>(elements: &[Pinned<T>], len: u32) -> bool {
    elements.iter().map(|element| element.0.key()).eq(0..len)
}

macro_rules! for_each_kind {
    ($test:ident) => {
        for_each_element!($test: trivial Plain, fix_up SelfRef, custom Node);
    };
}

for_each_kind!(a_reloc_vec_is_clone);
fn a_reloc_vec_is_clone<T: Element>() {
    let original = numbered::<T>(3);
    let counts = ledger::count(|| {
        assert_eq!(usage(|| drop(original.clone())), Usage { requests: 1, held: 0 });
    });
    assert_eq!(counts, Counts { built: 3, relocated: 0, dropped: 3 });
    with_a_panic_at_each_step(|| assert!(is_numbered(&original.clone(), 3)));
    with_a_panic_at_each_step(|| assert!(is_numbered(&RelocVec::from(&original[..2]), 2)));
    with_a_panic_at_each_step(|| {
        let mut target = numbered::<T>(4);
        target.clone_from(&original);
        assert!(is_numbered(&target, 3) && target.capacity() == 4);
    });
}

fn copies<T: Element, S: Reserve<Pinned<T>> + Default>() {
    let source = numbered::<T>(3);
    emplace!(let original = Vector::<_, S>::from_slice_in_place(&source));
    let counts = ledger::count(|| drop(Box::emplace(original.clone_init())));
    assert_eq!(counts, Counts { built: 3, relocated: 0, dropped: 3 });
    assert_eq!(ledger::count(|| drop(original.clone_init())), Counts::default());
    with_a_panic_at_each_step(|| {
        emplace!(let copy = original.clone_init());
        assert!(is_numbered(&copy, 3));
    });

    // After a panic, the copies that were finished stay.
    for call in sizes(0..7, &[3]) {
        emplace!(let mut vec = Vector::<_, S>::from_slice_in_place(&source[..1]));
        let finished = fuse::with_panic_at(call, || vec.extend_from_slice(&source[1..]));
        assert!(is_numbered(&vec, if finished.is_some() { 3 } else { 1 + call as u32 / 2 }));
    }
    with_a_panic_at_each_step(|| {
        let mut vec = pin!(Vector::<_, S>::default());
        vec.resize(3, Pinned(T::unpinned(7)));
        assert!(vec.iter().map(|element| element.0.key()).eq([7; 3]));
    });
}

for_each_kind!(every_storage_is_copied_in_place);
fn every_storage_is_copied_in_place<T: Element>() {
    copies::<T, Heap<_>>();
    copies::<T, Fixed<_, 3>>();
    copies::<T, Small<_, 3>>();
    copies::<T, Small<_, 1>>();
}

for_each_kind!(nothing_is_copied_unless_all_fit);
fn nothing_is_copied_unless_all_fit<T: Element>() {
    let (source, mut heap) = (numbered::<T>(3), numbered::<T>(1));
    let mut fixed = pin!(FixedVec::<_, 2>::new());
    let counts = ledger::count(|| {
        assert_eq!(fixed.try_extend_from_slice(&source), Err(ReserveError::Full { capacity: 2 }));
        assert!(refusing(true, || heap.try_extend_from_slice(&source)).is_err());
    });
    assert_eq!((counts, keys(&heap), fixed.len()), (Counts::default(), vec![0], 0));
}

/// Points to its own count.
#[derive(CloneInit, InPlace, Relocatable)]
struct Counter {
    count: u32,
    #[relocatable(rebase)]
    at: *mut u32,
    _pin: PhantomPinned,
}

fn counter(count: u32) -> impl Init<Counter> {
    init::value(Counter { count, at: ptr::null_mut(), _pin: PhantomPinned })
        .then(|this| *this.project().at = this.part_ptr(|this| &this.count))
}

#[test]
fn vectors_are_fields_of_a_type_that_derives_clone_init() {
    #[derive(CloneInit, InPlace, Relocatable)]
    struct Tree {
        plain: FixedVec<u8, 2>,
        fixed: FixedVec<Counter, 2>,
        small: SmallVec<Pinned<Node>, 1>,
        optional: RelocVec<Option<Counter>>,
        children: RelocVec<Tree>,
    }

    fn tree() -> impl Init<Tree> {
        let (fixed, small, optional, children) = Default::default();
        init::value(Tree { plain: [1].into(), fixed, small, optional, children }).then(|tree| {
            let mut tree = tree.project();
            tree.fixed.emplace(counter(10));
            tree.small.emplace_all([0, 1].map(Pinned::new));
            tree.optional.emplace(init::some(counter(20)));
        })
    }

    emplace!(let mut original = tree());
    original.as_mut().project().children.emplace(tree());
    with_a_panic_at_each_step(|| {
        let mut copy = Box::emplace(original.clone_init());
        let child = copy.as_mut().project().children.get_mut().first_pin().unwrap();
        let (to, from) = (child.fixed[0].at, child.optional[0].as_ref().unwrap().at);
        // SAFETY: each points to its own count, which nothing borrows.
        unsafe { *to += *from };
        assert!(is_numbered(&child.small, 2) && child.plain == [1]);
        assert_eq!(
            [copy.children[0].fixed[0].count, original.children[0].fixed[0].count],
            [30, 10]
        );
    });
}
