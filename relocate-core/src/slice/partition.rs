//! Hoare's partition, which moves only the elements that are on the wrong side.

use core::ops::Range;
use core::pin::Pin;

use super::raw::swap_at;
use crate::Relocatable;

const BLOCK: usize = u64::BITS as usize;
/// Up to this many elements do not repay the bookkeeping of blocks.
const FEW: usize = 3;
/// A slice of more bytes than this is unlikely to be in the cache. One that is takes nearly twice as
/// long to stream, so this errs on the high side.
const CACHED: usize = 16 << 20;

/// Moves the elements that satisfy `goes_first` before the others, and counts them. It asks once
/// about each.
#[inline]
pub(super) fn partition<T: Relocatable>(
    slice: Pin<&mut [T]>,
    goes_first: impl FnMut(&T) -> bool,
) -> usize {
    // Examining a block skips most lines of a large element, which then are not prefetched.
    let streaming = size_of::<T>() > 128 && size_of_val(&*slice) > CACHED;
    if slice.len() <= FEW || streaming {
        one_by_one(slice, goes_first)
    } else {
        by_blocks(slice, goes_first)
    }
}

#[inline]
fn one_by_one<T: Relocatable>(
    mut slice: Pin<&mut [T]>,
    mut goes_first: impl FnMut(&T) -> bool,
) -> usize {
    let (mut unexamined, mut mid) = (0..slice.len(), 0);
    while let Some(front) = unexamined.next() {
        if !goes_first(&slice[front]) {
            let Some(back) = unexamined.rfind(|&back| goes_first(&slice[back])) else { break };
            swap_at(slice.as_mut(), front, back);
        }
        mid += 1;
    }
    mid
}

/// The elements of one block that belong on the other side: bit `n` stands for `start + n`.
#[derive(Default)]
struct Strays {
    start: usize,
    bits: u64,
}

impl Strays {
    #[inline]
    fn upwards<T>(slice: &[T], block: Range<usize>, mut stray: impl FnMut(&T) -> bool) -> Self {
        let (start, items) = (block.start, slice[block].iter().enumerate());
        Self { start, bits: items.fold(0, |bits, (n, item)| bits | (u64::from(stray(item)) << n)) }
    }

    /// The blocks at the back are taken downwards too, which makes one steady stream of reads.
    #[inline]
    fn downwards<T>(slice: &[T], block: Range<usize>, mut stray: impl FnMut(&T) -> bool) -> Self {
        let (start, items) = (block.start, slice[block].iter());
        Self { start, bits: items.rfold(0, |bits, item| (bits << 1) | u64::from(stray(item))) }
    }

    #[inline]
    fn any(&self) -> bool {
        self.bits != 0
    }

    #[inline]
    fn pop_first(&mut self) -> usize {
        let offset = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        self.start + offset as usize
    }

    #[inline]
    fn pop_last(&mut self) -> usize {
        let offset = self.bits.ilog2();
        self.bits ^= 1 << offset;
        self.start + offset as usize
    }
}

/// Verdicts are collected as bits before anything moves, so that no branch depends on one.
#[inline]
fn by_blocks<T: Relocatable>(
    mut slice: Pin<&mut [T]>,
    mut goes_first: impl FnMut(&T) -> bool,
) -> usize {
    // `low..high` is unexamined. Outside it, only the strays are on the wrong side.
    let (mut low, mut high) = (0, slice.len());
    let (mut front, mut back) = (Strays::default(), Strays::default());
    while low < high {
        if !front.any() {
            let share = if back.any() { high - low } else { (high - low).div_ceil(2) };
            let len = share.min(BLOCK);
            front = Strays::upwards(&slice, low..low + len, |item| !goes_first(item));
            low += len;
        }
        if !back.any() {
            let len = (high - low).min(BLOCK);
            high -= len;
            back = Strays::downwards(&slice, high..high + len, &mut goes_first);
        }
        while front.any() && back.any() {
            swap_at(slice.as_mut(), front.pop_first(), back.pop_last());
        }
    }

    // One block may have strays left. It borders on `mid`, so the border moves to take them in.
    let mut mid = low;
    while front.any() {
        mid -= 1;
        swap_at(slice.as_mut(), front.pop_last(), mid);
    }
    while back.any() {
        swap_at(slice.as_mut(), back.pop_first(), mid);
        mid += 1;
    }
    mid
}
