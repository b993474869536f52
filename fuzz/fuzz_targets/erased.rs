//! Sequences of operations on `ErasedVec`, `SmallBox` and `FixedBox`, against a model.
#![no_main]

use test_support::allocator::Watched;
use test_support::model::{boxes, columns};
use test_support::{Aligned, Bare, Empty, Node, Plain, SelfRef};

#[global_allocator]
static ALLOCATOR: Watched = Watched;

const RUNNERS: [fn(&[u8]); 7] = [
    boxes::run,
    columns::run::<Plain>,
    columns::run::<SelfRef>,
    columns::run::<Bare>,
    columns::run::<Node>,
    columns::run::<Aligned>,
    columns::run::<Empty>,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&first, rest)) = bytes.split_first() {
        RUNNERS[usize::from(first) % RUNNERS.len()](rest);
    }
});
