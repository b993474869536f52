//! Sorts a handful of elements with a fixed sequence of comparisons, so that no branch depends on
//! the outcome of one.

use super::Compare;

/// The most elements that a network sorts faster than the standard library.
pub(super) const TINY: usize = 20;

/// An unstable sort of references, by a network if there are few.
#[inline]
pub(super) fn sort<T>(elements: &mut [&T], compare: &mut impl Compare<T>) {
    let (starts, len) = (&NETWORKS.starts, elements.len());
    if len > TINY {
        return elements.sort_unstable_by(|a, b| compare(a, b));
    }
    for pair in &NETWORKS.pairs[starts[len].into()..starts[len + 1].into()] {
        let [low, high] = pair.map(usize::from);
        let both = [elements[low], elements[high]];
        let exchange = compare(both[1], both[0]).is_lt();
        elements[low] = both[usize::from(exchange)];
        elements[high] = both[usize::from(!exchange)];
    }
}

/// The network for `len` elements is `pairs[starts[len]..starts[len + 1]]`.
struct Networks {
    starts: [u16; TINY + 2],
    pairs: [[u8; 2]; PAIRS],
}

const PAIRS: usize = 767;

/// Batcher's merge exchange, for each length.
static NETWORKS: Networks = {
    let mut networks = Networks { starts: [0; TINY + 2], pairs: [[0; 2]; PAIRS] };
    let (mut count, mut len) = (0, 2);
    while len <= TINY {
        let top = len.next_power_of_two() / 2;
        // Each turn leaves the elements that are `bit` apart in order.
        let mut bit = top;
        while bit > 0 {
            let (mut distance, mut side, mut reach) = (bit, 0, top);
            while distance > 0 {
                let mut low = 0;
                while low + distance < len {
                    if low & bit == side {
                        networks.pairs[count] = [low as u8, (low + distance) as u8];
                        count += 1;
                    }
                    low += 1;
                }
                (distance, side, reach) = (reach - bit, bit, reach / 2);
            }
            bit /= 2;
        }
        len += 1;
        networks.starts[len] = count as u16;
    }
    assert!(count == PAIRS);
    networks
};
