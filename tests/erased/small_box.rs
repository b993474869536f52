use std::any::Any;
use std::cell::Cell;
use std::hint::black_box;
use std::marker::PhantomPinned;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::{future, mem, ptr};

use relocate_containers::{EmplaceError, RelocVec, ReserveError, SmallBox, unsize};
use relocate_core::{Init, Relocatable, init};
use test_support::allocator::{Usage, refusing, usage};
use test_support::{Aligned, Element, Empty, Plain, SelfRef, for_each_element, ledger};

use crate::{Keyed, panics_without_leaking};

for_each_element!(only_trivial_values_stay_inline);
fn only_trivial_values_stay_inline<T: Element>() {
    let used = usage(|| {
        let mut boxed = SmallBox::<dyn Keyed, 128>::emplace(T::new(7), unsize!());
        assert_eq!(boxed.spilled(), !T::KIND.is_trivial());
        assert_eq!((boxed.checked_key(), boxed.as_pin().pinned_key()), (7, 7));
    });
    assert_eq!(used, Usage { requests: usize::from(!T::KIND.is_trivial()), held: 0 });
}

for_each_element!(moving_the_box_calls_no_hook);
fn moving_the_box_calls_no_hook<T: Element>() {
    let counts = ledger::count(|| {
        let mut boxes = RelocVec::<SmallBox<dyn Keyed, 16>>::new();
        for key in 0..20 {
            boxes.insert(0, SmallBox::emplace(T::new(key), unsize!()));
        }
        let boxes: Vec<_> = boxes.into_iter().rev().collect();
        assert!(boxes.iter().map(|boxed| boxed.checked_key()).eq(0..20));
    });
    assert_eq!(counts.relocated, 0);
}

#[test]
fn the_limit_is_exactly_n_bytes() {
    fn spills<const SIZE: usize, const N: usize>() -> bool {
        let bytes: [u8; SIZE] = std::array::from_fn(|index| index as u8);
        let boxed = black_box(SmallBox::<dyn Any, N>::new(bytes));
        let spilled = boxed.spilled();
        assert_eq!(boxed.downcast().ok(), Some(bytes));
        spilled
    }
    assert_eq!([spills::<0, 0>(), spills::<1, 0>()], [false, true]);
    assert_eq!([spills::<2, 3>(), spills::<3, 3>(), spills::<4, 3>()], [false, false, true]);
    assert_eq!([spills::<23, 24>(), spills::<24, 24>(), spills::<25, 24>()], [false, false, true]);
}

#[test]
fn a_large_box_drops_its_value_once() {
    drop(SmallBox::<dyn Any, 256>::new(Plain::unpinned(1)));
    drop(SmallBox::<dyn Any, 256>::emplace(SelfRef::new(1), unsize!()));
    ledger::assert_all_dropped();
}

#[test]
fn over_aligned_values_are_aligned() {
    #[repr(align(64))]
    struct Line(u8);
    #[repr(align(512))]
    struct Nothing;

    let line = SmallBox::<dyn Any, 256>::new(Line(3));
    assert!(
        line.spilled()
            && black_box(ptr::from_ref(line.downcast_ref::<Line>().unwrap())).is_aligned()
    );
    assert_eq!(line.downcast::<Line>().ok().map(|line| line.0), Some(3));

    let used = usage(|| {
        let nothing = SmallBox::<dyn Any, 8>::new(Nothing);
        assert!(black_box(ptr::from_ref(nothing.downcast_ref::<Nothing>().unwrap())).is_aligned());
        assert_eq!(SmallBox::<dyn Keyed, 0>::emplace(Empty::new(0), unsize!()).checked_key(), 0);
        assert_eq!(SmallBox::<dyn Keyed, 0>::boxed(Empty::unpinned(0), unsize!()).checked_key(), 0);
    });
    assert_eq!(used.requests, 0);
    ledger::assert_all_dropped();
}

#[test]
fn a_cell_is_set_through_a_shared_reference() {
    #[inline(never)]
    fn set_and_get(boxed: &SmallBox<dyn Any, 8>) -> u32 {
        let cell = || boxed.downcast_ref::<Cell<u32>>().unwrap();
        cell().set(2);
        cell().get()
    }
    let boxed = SmallBox::new(Cell::new(1u32));
    assert_eq!((set_and_get(&boxed), boxed.downcast_ref()), (2, Some(&Cell::new(2u32))));
}

for_each_element!(a_panic_anywhere_loses_nothing);
fn a_panic_anywhere_loses_nothing<T: Element>() {
    let build_and_drop = || {
        drop(SmallBox::<dyn Keyed, 16>::emplace(T::new(1), unsize!()));
        drop(SmallBox::<dyn Keyed, 16>::boxed(T::unpinned(2), unsize!()));
    };
    assert_ne!((0..).take_while(|&call| panics_without_leaking(call, build_and_drop)).count(), 0);
}

for_each_element!(a_failed_constructor_leaves_nothing);
fn a_failed_constructor_leaves_nothing<T: Element>() {
    let used = usage(|| {
        let failing = T::new(1).try_then(|_| Err("no"));
        let result = SmallBox::<dyn Keyed, 16>::try_emplace(failing, unsize!());
        assert!(matches!(result, Err(EmplaceError::Failed("no"))));
    });
    assert_eq!(used.held, 0);
}

#[test]
fn a_refused_allocation_hands_everything_back() {
    let no_room =
        refusing(true, || SmallBox::<dyn Any, 4>::try_new(Plain::unpinned(1))).unwrap_err();
    assert_eq!(
        no_room.cause,
        ReserveError::OutOfMemory { layout: std::alloc::Layout::new::<Plain>() }
    );
    assert!(refusing(true, || SmallBox::<dyn Any, 16>::try_new(no_room.value)).is_ok());

    let refused =
        refusing(true, || SmallBox::<dyn Any, 64>::try_boxed(Plain::unpinned(2), unsize!()));
    assert_eq!(refused.unwrap_err().value.key(), 2);

    let mut source = RelocVec::new();
    source.emplace(Aligned::new(3));
    let refused =
        refusing(true, || SmallBox::<dyn Keyed, 8>::try_emplace(source.take(0), unsize!()));
    let Err(EmplaceError::NoRoom(no_room)) = refused else { panic!("it allocated") };
    assert_eq!(SmallBox::<dyn Keyed, 8>::emplace(no_room.value, unsize!()).checked_key(), 3);
    ledger::assert_all_dropped();
}

#[test]
fn a_self_referential_future_survives_moves_of_its_box() {
    let mut yielded = false;
    let task = async move {
        let numbers = [1, 2, 3];
        let borrowed = black_box(&numbers);
        future::poll_fn(|_| {
            if mem::replace(&mut yielded, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        assert!(ptr::eq(borrowed, &numbers));
        borrowed.iter().sum()
    };
    let mut context = Context::from_waker(Waker::noop());
    let mut task = SmallBox::<dyn Future<Output = u32>, 256>::boxed(task, unsize!());
    assert_eq!(Pin::new(&mut task).poll(&mut context), Poll::Pending);
    assert_eq!(Box::pin(task).as_mut().poll(&mut context), Poll::Ready(6));

    let mut ready = SmallBox::<dyn Future<Output = u8>, 8>::from_unpin(future::ready(1), unsize!());
    assert!(!ready.spilled() && ready.as_pin().poll(&mut context).is_ready());
}

#[test]
fn a_trivial_value_that_is_not_unpin_is_inline_and_stays_pinned() {
    #[derive(Relocatable)]
    #[relocatable(trivial)]
    struct Pool(Cell<u32>, PhantomPinned);

    let pool = init::value(Pool(Cell::new(1), PhantomPinned));
    let mut boxed = SmallBox::<dyn Any, 8>::emplace(pool, unsize!());
    assert!(!boxed.spilled());
    boxed.downcast_pin::<Pool>().unwrap().0.set(2);
    let mut pools = RelocVec::new();
    assert_eq!(pools.emplace(boxed.take::<Pool>().unwrap()).0.get(), 2);
}

#[test]
fn downcasts_check_the_type() {
    fn check<const N: usize>() {
        let mut boxed = SmallBox::<dyn Any + Send + Unpin, N>::new(String::from("a"));
        assert!(boxed.is::<String>() && !boxed.is::<Vec<u8>>());
        assert!(boxed.downcast_ref::<Vec<u8>>().is_none());
        assert!(boxed.downcast_pin::<Vec<u8>>().is_none());
        assert!(boxed.downcast_mut::<Vec<u8>>().is_none());
        boxed.downcast_mut::<String>().unwrap().push('b');
        let boxed = boxed.take::<Vec<u8>>().err().unwrap();
        let boxed = boxed.downcast::<Vec<u8>>().unwrap_err();
        assert_eq!(boxed.downcast::<String>().ok().unwrap(), "ab");
    }
    assert_eq!([usage(check::<0>).held, usage(check::<24>).held], [0, 0]);
}

for_each_element!(a_take_that_never_runs_drops_the_value);
fn a_take_that_never_runs_drops_the_value<T: Element>() {
    let used = usage(|| {
        drop(SmallBox::<dyn Any, 16>::emplace(T::new(1), unsize!()).take::<T>().unwrap());
    });
    assert_eq!(used.held, 0);
}

for_each_element!(it_converts_to_a_standard_box);
fn it_converts_to_a_standard_box<T: Element>() {
    let used = usage(|| {
        let boxed = SmallBox::<dyn Keyed, 16>::emplace(T::new(5), unsize!());
        assert_eq!(boxed.into_pin_box().as_mut().pinned_key(), 5);
    });
    assert_eq!(used, Usage { requests: 1, held: 0 });
}

#[test]
fn it_holds_slices_and_sized_values() {
    let mut short = SmallBox::<[u16], 8>::from_unpin([3, 1, 2], unsize!());
    short.sort();
    let long = SmallBox::<[u16], 8>::from_unpin([9; 5], unsize!());
    let none = SmallBox::<[String], 0>::from_unpin([], unsize!());
    assert_eq!((&*short, &*long, none.len()), (&[1, 2, 3][..], &[9; 5][..], 0));
    assert_eq!((short.spilled(), long.spilled()), (false, true));
    assert_eq!(*SmallBox::<String, 24>::from_unpin(String::from("sized"), unsize!()), "sized");
}
