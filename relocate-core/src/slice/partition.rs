//! Hoare's partition, a block at a time. Verdicts are collected as bits before anything moves, so
//! no branch depends on one, and only the elements that are on the wrong side move.

use core::pin::Pin;

use super::raw::swap_at;
use crate::Relocatable;

const BLOCK: usize = u64::BITS as usize;
/// Up to this many elements do not repay the bookkeeping.
const FEW: usize = 3;

/// The elements of one block that belong on the other side: bit `n` stands for `start + n`.
#[derive(Default)]
struct Strays {
    start: usize,
    bits: u64,
}

impl Strays {
    #[inline]
    fn find<T>(slice: &[T], start: usize, len: usize, mut stray: impl FnMut(&T) -> bool) -> Self {
        let block = slice[start..start + len].iter().enumerate();
        Self { start, bits: block.fold(0, |bits, (n, item)| bits | (u64::from(stray(item)) << n)) }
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

/// Moves the elements that satisfy `goes_first` before the others, and counts them. It asks once
/// about each.
#[inline]
pub(super) fn partition<T: Relocatable>(
    mut slice: Pin<&mut [T]>,
    mut goes_first: impl FnMut(&T) -> bool,
) -> usize {
    if slice.len() > FEW {
        return partition_blocks(slice, goes_first);
    }
    let mut mid = 0;
    for index in 0..slice.len() {
        if goes_first(&slice[index]) {
            swap_at(slice.as_mut(), mid, index);
            mid += 1;
        }
    }
    mid
}

fn partition_blocks<T: Relocatable>(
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
            front = Strays::find(&slice, low, len, |item| !goes_first(item));
            low += len;
        }
        if !back.any() {
            let len = (high - low).min(BLOCK);
            high -= len;
            back = Strays::find(&slice, high, len, &mut goes_first);
        }
        while front.any() && back.any() {
            swap_at(slice.as_mut(), front.pop_first(), back.pop_first());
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
