//! No reference outlives a move of its element, and nothing is swapped with itself.

use std::pin::pin;

use relocate_core::prelude::*;

fn main() {
    let mut numbers = pin!([3, 1, 2]);

    let mut seen = Vec::new();
    numbers.partition(|number| {
        seen.push(number);
        true
    });

    let median = numbers.select_nth_unstable(1).1;
    numbers.reverse();
    drop(median);

    relocate_core::swap(numbers.index_pin(0), numbers.index_pin(0));
}
