//! Heapsort, for the input that defeats quicksort.

use core::pin::Pin;

use super::Compare;
use crate::Relocatable;
use crate::slice::SliceMut;
use crate::slice::raw::swap_at;

#[cold]
pub(super) fn heapsort<T: Relocatable>(mut slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) {
    for parent in (0..slice.len() / 2).rev() {
        sift_down(slice.as_mut(), parent, compare);
    }
    for end in (1..slice.len()).rev() {
        swap_at(slice.as_mut(), 0, end);
        sift_down(slice.index_pin(..end), 0, compare);
    }
}

fn sift_down<T: Relocatable>(
    mut heap: Pin<&mut [T]>,
    mut parent: usize,
    compare: &mut impl Compare<T>,
) {
    while parent < heap.len() / 2 {
        let mut child = 2 * parent + 1;
        if let Some(sibling) = heap.get(child + 1) {
            child += usize::from(compare(&heap[child], sibling).is_lt());
        }
        if compare(&heap[parent], &heap[child]).is_ge() {
            return;
        }
        swap_at(heap.as_mut(), parent, child);
        parent = child;
    }
}
