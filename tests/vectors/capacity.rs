//! Growth, its limits and its failures.

use std::pin::pin;

use relocate_containers::prelude::*;
use relocate_containers::{EmplaceError, FixedVec, RelocVec, ReserveError, SmallVec};
use relocate_core::init;
use test_support::allocator::{self, Usage};
use test_support::{Element, SelfRef, for_each_element, keys, sizes};

#[test]
fn a_reloc_vec_is_three_words_with_a_niche() {
    assert_eq!(size_of::<Option<RelocVec<SelfRef>>>(), 3 * size_of::<usize>());
}

#[test]
fn new_is_const_and_allocates_nothing() {
    let usage = allocator::usage(|| {
        let heap = const { RelocVec::<SelfRef>::new() };
        let fixed = const { FixedVec::<SelfRef, 3>::new() };
        let small = const { SmallVec::<SelfRef, 3>::new() };
        assert_eq!([heap.capacity(), fixed.capacity(), small.capacity()], [0, 3, 3]);
        assert_eq!(RelocVec::<u8>::with_capacity(0).clone().capacity(), 0);
    });
    assert_eq!(usage, Usage::default());
}

fn growth_is_geometric_and_frees_everything<T: Element>() {
    let usage = allocator::usage(|| {
        let mut vec = RelocVec::new();
        for key in 0..if cfg!(miri) { 40 } else { 1000 } {
            vec.emplace(T::new(key));
            assert!(vec.capacity() <= (2 * vec.len()).max(16));
        }
    });
    assert!(usage.requests <= 9 && usage.held == 0, "{usage:?}");
}

for_each_element!(growth_is_geometric_and_frees_everything);

#[test]
fn the_first_block_for_a_large_element_replaces_none() {
    let usage = allocator::usage(|| {
        let mut vec = RelocVec::new();
        vec.push([7u8; 2000]);
        assert_eq!((vec.capacity(), vec[0]), (1, [7; 2000]));
    });
    assert_eq!(usage, Usage { requests: 1, held: 0 });
}

#[test]
fn growth_doubles_at_every_size() {
    for capacity in sizes([9, 16_383, 16_384, 20_000, 32_768], &[9]) {
        let mut vec = RelocVec::<[u8; 1024]>::with_capacity(capacity);
        vec.reserve(capacity + 1);
        assert_eq!(vec.capacity(), 2 * capacity);
    }
}

fn resizing_around_the_spill_boundary<T: Element>() {
    for (len, reserved, shrunk) in
        sizes(0..6 * 7 * 7, &[143, 236, 292]).into_iter().map(|n| (n / 49, n / 7 % 7, n % 7))
    {
        let mut vec = Box::pin(SmallVec::<T, 4>::new());
        vec.emplace_all((0..len as u32).map(T::new));
        vec.shrink_to_fit();
        vec.reserve_exact(usize::saturating_sub(reserved, len));
        let capacity = len.max(reserved).max(4);
        assert_eq!((vec.capacity(), vec.spilled()), (capacity, capacity > 4));
        vec.shrink_to(shrunk);
        let capacity = shrunk.max(len).clamp(4, capacity);
        assert_eq!((vec.capacity(), vec.spilled()), (capacity, capacity > 4));
        assert!(keys(&*vec).into_iter().eq(0..len as u32));
    }
}

for_each_element!(resizing_around_the_spill_boundary);

#[test]
fn a_small_vec_frees_its_block_when_it_is_dropped_or_moves_back_inline() {
    let spilled = || SmallVec::<u32, 2>::from([1, 2, 3]);
    assert_eq!(allocator::usage(|| drop(spilled())), Usage { requests: 1, held: 0 });
    let shrunk = allocator::usage(|| {
        let mut vec = spilled();
        vec.pop();
        vec.shrink_to_fit();
    });
    assert_eq!(shrunk, Usage { requests: 1, held: 0 });
}

/// Counts down, and claims the given length however many are left.
struct Boastful(u8, usize);

impl Iterator for Boastful {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.0 = self.0.checked_sub(1)?;
        Some(self.0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.1, Some(self.1))
    }
}

#[test]
fn a_wrong_size_hint_changes_only_the_capacity() {
    for hint in [0, 1, 3, 4, 5, 100] {
        assert_eq!(Boastful(4, hint).collect::<SmallVec<_, 2>>(), [3, 2, 1, 0]);
        assert_eq!(Boastful(4, hint).collect::<RelocVec<_>>(), [3, 2, 1, 0]);
    }
    assert_eq!(Boastful(4, usize::MAX).collect::<FixedVec<_, 4>>(), [3, 2, 1, 0]);
}

#[test]
fn collecting_a_known_number_allocates_once_and_no_more() {
    let usage = allocator::usage(|| {
        assert_eq!((0..7).collect::<SmallVec<u8, 6>>().capacity(), 7);
        assert_eq!((0..3).map(SelfRef::unpinned).collect::<RelocVec<_>>().capacity(), 3);
    });
    assert_eq!(usage, Usage { requests: 2, held: 0 });
}

#[test]
fn sizes_that_overflow_are_refused_without_allocating() {
    let (mut heap, mut small) = (RelocVec::from([1u32]), SmallVec::<u32, 2>::from([1]));
    let usage = allocator::usage(|| {
        for count in [usize::MAX, usize::MAX - 1, usize::MAX / 4, isize::MAX as usize / 4] {
            assert_eq!(heap.try_reserve(count), Err(ReserveError::CapacityOverflow));
            assert_eq!(small.try_reserve_exact(count), Err(ReserveError::CapacityOverflow));
        }
        assert!(RelocVec::<u16>::try_with_capacity(usize::MAX / 2).is_err());
    });
    assert_eq!(usage.requests, 0);
    assert_eq!(heap, small);
}

#[test]
#[should_panic = "capacity overflow"]
fn an_endless_iterator_is_refused_at_once() {
    RelocVec::<u8>::new().extend(std::iter::repeat(0));
}

#[test]
fn zero_sized_elements_never_allocate_and_cannot_overflow_the_length() {
    let (mut heap, mut small) = (RelocVec::<()>::new(), SmallVec::<(), 1>::new());
    let usage = allocator::usage(|| {
        heap.reserve(usize::MAX);
        small.reserve(usize::MAX);
        small.extend([(); 5]);
        small.shrink_to_fit();
    });
    assert_eq!(usage.requests, 0);
    // SAFETY: any number of `()` are live.
    unsafe { heap.set_len(usize::MAX) };
    assert_eq!(heap.try_push(()).unwrap_err().cause, ReserveError::CapacityOverflow);
    assert_eq!(small.try_append(&mut heap), Err(ReserveError::CapacityOverflow));
    assert_eq!((heap.len(), small.len()), (usize::MAX, 5));
}

#[test]
fn a_refused_allocation_is_reported() {
    let error = allocator::refusing(true, || RelocVec::<u32>::try_with_capacity(5)).unwrap_err();
    assert_eq!(error.to_string(), "failed to allocate 20 bytes");
}

#[test]
fn a_full_fixed_vec_hands_back_a_take_that_has_not_run() {
    let (mut source, mut full) = (RelocVec::new(), pin!(FixedVec::<SelfRef, 1>::new()));
    source.emplace(SelfRef::new(1));
    full.emplace(SelfRef::new(2));
    assert!(full.is_full());
    let error = full.try_emplace(source.take(0)).unwrap_err().without_init();
    assert_eq!(error.to_string(), "no room in a `FixedVec` of capacity 1");
    assert_eq!((keys(&source), keys(&*full)), (vec![1], vec![2]));
}

#[test]
fn try_emplace_returns_the_constructors_error() {
    let mut vec = RelocVec::from([1u8]);
    let expected = "x".parse::<u8>().unwrap_err();
    let error = vec.try_emplace_at(0, init::try_from_fn(|| "x".parse::<u8>())).unwrap_err();
    assert_eq!(error.to_string(), expected.to_string());
    assert_eq!(error.without_init(), EmplaceError::Failed(expected));
    assert_eq!(vec, [1]);
}

#[test]
fn a_fixed_vec_holds_futures_without_allocating() {
    use std::task::{Context, Poll, Waker};

    async fn borrows_itself_across_a_pause(key: u32) -> u32 {
        relocate_core::emplace!(let element = SelfRef::new(key));
        let mut paused = false;
        let pause = |_: &mut Context| {
            if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending }
        };
        std::future::poll_fn(pause).await;
        element.key()
    }

    let usage = allocator::usage(|| {
        let mut context = Context::from_waker(Waker::noop());
        let mut tasks = pin!(FixedVec::<_, 3>::new());
        tasks.extend((0..3).map(borrows_itself_across_a_pause));
        assert!(tasks.iter_pin().all(|task| task.poll(&mut context).is_pending()));
        tasks.truncate(2);
        assert_eq!(test_support::ledger::live(), 2);
        assert_eq!(tasks.last_pin().unwrap().poll(&mut context), Poll::Ready(1));
    });
    assert_eq!(usage.requests, 0);
    test_support::ledger::assert_all_dropped();
}
