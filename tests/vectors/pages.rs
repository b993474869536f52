//! A vector in `Pages`, on both sides of the size from which it maps.

use relocate_containers::RelocVec;
use relocate_containers::allocator::Pages;
use test_support::allocator::usage;
use test_support::{Bare, Element, for_each_element};

const HUGE_PAGE: usize = 2 << 20;

for_each_element!(elements_survive_every_change_of_source);
fn elements_survive_every_change_of_source<T: Element>() {
    let mapped = HUGE_PAGE.div_ceil(size_of::<T>());
    let used = usage(|| {
        let mut vec = RelocVec::new_in(Pages);
        vec.emplace_all((0..3).map(T::new));
        for capacity in [100, mapped - 1, mapped, mapped + 1, mapped + 2, 3 * mapped] {
            vec.reserve_exact(capacity - 3);
            assert!(vec.capacity() == capacity && vec.iter().map(T::key).eq(0..3));
        }
        for capacity in [2 * mapped, mapped, mapped - 1, 3] {
            vec.shrink_to(capacity);
            assert!(vec.capacity() == capacity && vec.iter().map(T::key).eq(0..3));
        }
        vec.reserve(mapped);
    });
    assert_eq!(used.held, 0);
}

#[test]
#[cfg_attr(miri, ignore = "the test above runs the same code")]
fn a_long_vector_grows_and_is_cloned() {
    let mut vec = RelocVec::new_in(Pages);
    (0..600_000).for_each(|key| _ = vec.emplace(Bare::new(key)));
    assert!(vec.clone().iter().chain(&vec).map(Bare::key).eq((0..600_000).chain(0..600_000)));
}

#[test]
#[cfg(target_os = "linux")]
fn only_small_blocks_come_from_the_global_allocator() {
    let requests =
        |bytes| usage(|| drop(RelocVec::<u8, _>::with_capacity_in(bytes, Pages))).requests;
    assert_eq!([HUGE_PAGE - 1, HUGE_PAGE].map(requests), [1, 0]);
}

#[test]
fn an_element_that_is_more_aligned_than_a_page_gets_its_alignment() {
    #[derive(relocate_core::Relocatable)]
    #[repr(align(65536))]
    struct Wide(u8);

    let mut vec = RelocVec::<Wide, _>::with_capacity_in(33, Pages);
    assert!(vec.as_ptr().is_aligned());
    vec.reserve(100);
    assert!(vec.as_ptr().is_aligned());
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64", not(miri)))]
fn a_mapping_that_is_refused_loses_nothing() {
    use relocate_containers::ReserveError;

    for capacity in [1, HUGE_PAGE] {
        let mut vec = RelocVec::with_capacity_in(capacity, Pages);
        vec.emplace(Bare::new(7));
        assert!(matches!(vec.try_reserve(1 << 57), Err(ReserveError::OutOfMemory { .. })));
        assert_eq!((vec[0].key(), vec.len(), vec.capacity()), (7, 1, capacity));
    }
}
