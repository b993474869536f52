//! Only the stable sorts allocate, and nothing takes much stack.

use std::pin::Pin;
use std::thread;

use relocate_containers::RelocVec;
use relocate_core::prelude::*;
use relocate_core::{Kind, Moved, init};
use test_support::{Bare, Element, allocator, sized};

use crate::inputs::{SHORT, shuffled};
use crate::subjects::build;

fn all_but_stable_sorts<T: Relocatable>(mut slice: Pin<&mut [T]>, key: impl Fn(&T) -> u32) {
    let len = slice.len();
    slice.select_nth_unstable_by_key(len / 2, &key);
    slice.partition(|element| key(element) & 1 == 0);
    slice.rotate_left(len / 3);
    slice.reverse();
    slice.swap(0, 1);
    let (mut front, back) = slice.split_at_pin(len / 2);
    front.swap_ranges(back);
    slice.sort_unstable_by_key(&key);
    assert!(slice.iter().map(key).eq(0..len as u32));
}

for_each_path!(no_allocation);
fn no_allocation<T: Element>() {
    let mut elements = build::<T>(&shuffled(sized(SHORT + 2, 6)));
    let usage = allocator::usage(|| all_but_stable_sorts(elements.as_pin_slice(), T::key));
    assert_eq!(usage.requests, 0);
}

#[test]
#[cfg_attr(miri, ignore = "only safe code depends on this many inputs")]
fn a_stable_sort_allocates_once_for_each_buffer() {
    for (len, requests) in [(SHORT, 0), (6 * SHORT, 2)] {
        let mut elements = build::<Bare>(&shuffled(len));
        let usage = allocator::usage(|| elements.sort());
        assert_eq!(usage, allocator::Usage { requests, held: 0 });
    }
}

const HUGE: usize = 1024 * 1024;

/// Over-aligned, and larger than the stack that it is tested on. `KIND` is a `Kind` as a number.
#[repr(align(8192))]
struct Huge<const KIND: u8> {
    keys: [u32; HUGE / 4],
    /// Its own address, unless it is trivial.
    at: usize,
}

// SAFETY: the hooks repair `at`, which is only compared.
unsafe impl<const KIND: u8> Relocatable for Huge<KIND> {
    const KIND: Kind = [Kind::Trivial, Kind::FixUp, Kind::Custom][KIND as usize];

    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: the caller passes a value that only we can reach.
        assert_eq!(unsafe { (&raw mut (*this).at).replace(this.addr()) }, moved.old_addr());
    }

    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        assert!(dst.is_aligned());
        // SAFETY: the source is live and the target vacant.
        unsafe {
            src.copy_to_nonoverlapping(dst, 1);
            Self::fix_up(dst, &Moved::new(src.addr(), dst));
        }
    }
}

impl<const KIND: u8> Huge<KIND> {
    fn new(key: u32) -> impl Init<Self> {
        // SAFETY: the closure sets both fields, and any bytes are valid keys.
        unsafe {
            init::from_raw(move |this: *mut Self| {
                this.write_bytes(key as u8, 1);
                (*this).at = this.addr();
                Ok(())
            })
        }
    }

    fn key(&self) -> u32 {
        assert!(KIND == 0 || self.at == std::ptr::from_ref(self).addr());
        assert_eq!(self.keys[0], self.keys[HUGE / 4 - 1]);
        self.keys[0] & 0xFF
    }

    /// Overflowing the stack ends the whole test run.
    fn rearrange_on_a_stack_of(bytes: usize) {
        let mut elements = RelocVec::with_capacity(4);
        elements.emplace_all([2, 0, 3, 1].map(Self::new));
        let work = move || {
            all_but_stable_sorts(elements.as_pin_slice(), Self::key);
            elements.sort_by_key(|element| (element.key() + 1) % 4);
            assert!(elements.iter().map(Self::key).eq([3, 0, 1, 2]));
        };
        thread::Builder::new().stack_size(bytes).spawn(work).unwrap().join().unwrap();
    }
}

/// glibc may reuse a finished thread's stack of up to four times the size that is asked for, so
/// even four of these must be too small for an element.
#[test]
#[cfg_attr(miri, ignore = "Miri's stack has no limit")]
fn huge_elements_stay_off_the_stack() {
    Huge::<0>::rearrange_on_a_stack_of(HUGE / 8);
    Huge::<1>::rearrange_on_a_stack_of(HUGE / 8);
}

#[test]
#[cfg_attr(miri, ignore = "Miri's stack has no limit")]
fn a_huge_custom_element_takes_room_for_one() {
    Huge::<2>::rearrange_on_a_stack_of(HUGE + HUGE / 2);
}
