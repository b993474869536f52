//! The quicksort that both sorts and selection share.

use core::array;
use core::ops::Range;
use core::pin::Pin;

use super::Compare;
use super::heap::heapsort;
use super::indirect::{SHORT, arrange, index_of};
use crate::Relocatable;
use crate::slice::SliceMut;
use crate::slice::partition::partition;
use crate::slice::raw::swap_at;

/// How many elements vote on a pivot.
const SAMPLE: usize = 63;
/// How many ranks of the sample selection aims past its goal, which then usually falls on the
/// shorter side.
const MARGIN: usize = 6;

/// The steps in which the stable sort, the unstable sort and selection differ. The defaults are
/// unstable and work in place.
pub(super) trait Strategy<T: Relocatable> {
    /// The most elements to order by references on the stack, rather than partition.
    const SHORT: usize = SHORT;

    /// Moves each element for which `goes_first(element, pivot)` holds before the others, and
    /// returns the range between the two groups. That holds the pivot, unless the strategy leaves
    /// it in a group: the first if `pivot_first` is set. If it returns `0..0`, nothing has moved.
    fn partition(
        &mut self,
        mut slice: Pin<&mut [T]>,
        pivot: usize,
        _pivot_first: bool,
        mut goes_first: impl FnMut(&T, &T) -> bool,
    ) -> Range<usize> {
        swap_at(slice.as_mut(), 0, pivot);
        let (_, parked, rest) = slice.split_around_pin(0);
        // The pivot is borrowed anew for each comparison, since a neighbour's hook may write to it.
        let count = partition(rest, |element| goes_first(element, &parked));
        swap_at(slice, 0, count);
        count..count + 1
    }

    /// Orders references to a short run of elements, which begin at index `start` of the whole.
    fn order_short(&self, elements: &mut [&T], start: usize, compare: &mut impl Compare<T>);

    /// Sorts a slice of any length in O(n log n).
    fn fall_back(&mut self, slice: Pin<&mut [T]>, compare: &mut impl Compare<T>) {
        heapsort(slice, compare);
    }

    /// The one index that must get the right element, if not all of them must.
    fn only_index(&self) -> Option<usize> {
        None
    }
}

pub(super) fn quicksort<T: Relocatable>(
    slice: Pin<&mut [T]>,
    strategy: &mut impl Strategy<T>,
    compare: &mut impl Compare<T>,
) {
    let len = slice.len();
    if len > 1 && size_of::<T>() != 0 {
        sort_range(slice, 0..len, 2 * len.ilog2(), strategy, compare);
    }
}

/// No element takes part in more than `rounds` rounds, which bounds both time and recursion.
fn sort_range<T: Relocatable, S: Strategy<T>>(
    mut whole: Pin<&mut [T]>,
    mut range: Range<usize>,
    mut rounds: u32,
    strategy: &mut S,
    compare: &mut impl Compare<T>,
) {
    while range.len() > 1 && strategy.only_index().is_none_or(|index| range.contains(&index)) {
        let (start, slice) = (range.start, whole.index_pin(range.clone()));
        if slice.len() <= S::SHORT {
            return arrange(slice, |elements| strategy.order_short(elements, start, compare));
        }
        if rounds == 0 {
            return strategy.fall_back(slice, compare);
        }
        rounds -= 1;

        let pivot = choose_pivot(&slice, strategy.only_index().map(|index| index - start), compare);
        // Whatever lies before the range is no greater than anything in it.
        let mut pivot_is_least = whole[..start]
            .last()
            .is_some_and(|before| compare(before, &whole[start + pivot]).is_ge());
        if !pivot_is_least {
            let slice = whole.index_pin(range.clone());
            let border = strategy.partition(slice, pivot, false, |a, b| compare(a, b).is_lt());
            sort_range(whole.as_mut(), start..start + border.start, rounds, strategy, compare);
            range.start += border.end;
            pivot_is_least = border.end == 0;
        }
        if pivot_is_least {
            // Whatever equals the pivot is done once it is at the front.
            let slice = whole.index_pin(range.clone());
            range.start += strategy.partition(slice, pivot, true, |a, b| compare(b, a).is_ge()).end;
        }
    }
}

/// The index of an element near the median, or just on the median's side of the `wanted` rank.
#[inline(never)] // Keeps the sample out of the recursive frames.
fn choose_pivot<T>(slice: &[T], wanted: Option<usize>, compare: &mut impl Compare<T>) -> usize {
    let stride = slice.len() / SAMPLE;
    // Uneven steps, so that periodic input does not show the same phase every time.
    let position = |n: usize| n * stride + (n * n).wrapping_mul(7919) % stride;
    let mut sample: [&T; SAMPLE] = array::from_fn(|n| &slice[position(n)]);
    let rank = wanted.map_or(SAMPLE / 2, |wanted| {
        let rank = (wanted as u128 * SAMPLE as u128 / slice.len() as u128) as usize;
        (SAMPLE / 2).clamp(rank.saturating_sub(MARGIN), rank + MARGIN)
    });
    index_of(slice, sample.select_nth_unstable_by(rank, |a, b| compare(a, b)).1)
}
