use std::hint::black_box;

use criterion::{BatchSize, Bencher};

/// Has criterion time a routine, unless only checksums are wanted.
pub(super) type Timer<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&mut Bencher));

/// One way to do a workload. It builds nothing until it is run, and then returns the checksum of
/// one pass over its first input. All sides of a case must agree on that.
pub(crate) struct Side<'a>(pub(super) Box<dyn FnOnce(Timer) -> u64 + 'a>);

impl<'a> Side<'a> {
    /// Times `work`, which returns its checksum.
    pub(crate) fn repeat(mut work: impl FnMut() -> u64 + 'a) -> Self {
        Self(Box::new(move |time| {
            let checksum = work();
            time(&mut |bencher| bencher.iter(&mut work));
            checksum
        }))
    }

    /// Times `work` on one state from `setup`, again and again.
    pub(crate) fn reuse<S>(
        setup: impl FnOnce() -> S + 'a,
        mut work: impl FnMut(&mut S) + 'a,
        checksum: impl FnOnce(&S) -> u64 + 'a,
    ) -> Self {
        Self(Box::new(move |time| {
            let mut state = setup();
            work(&mut state);
            let checksum = checksum(&state);
            time(&mut |bencher| bencher.iter(|| work(black_box(&mut state))));
            checksum
        }))
    }

    /// Times `work` on states of about `len` elements, each built by `setup` from a new seed and
    /// dropped outside the timer, so that the branch predictor cannot learn the input.
    pub(crate) fn fresh<S>(
        len: usize,
        mut setup: impl FnMut(u64) -> S + 'a,
        mut work: impl FnMut(&mut S) + 'a,
        checksum: impl FnOnce(&S) -> u64 + 'a,
    ) -> Self {
        Self(Box::new(move |time| {
            let mut seeds = 0..;
            let mut next = || setup(seeds.next().expect("no end"));
            let mut first = next();
            work(&mut first);
            let checksum = checksum(&first);
            drop(first);
            // Long enough to hide the clock, and small enough to stay in the cache.
            let batch = BatchSize::NumIterations((4096 / len.max(16)).max(1) as u64);
            time(&mut |bencher| bencher.iter_batched_ref(&mut next, &mut work, batch));
            checksum
        }))
    }
}
