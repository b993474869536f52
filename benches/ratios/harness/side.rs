use std::hint::black_box;

use criterion::{BatchSize, Bencher};

/// One way to do a workload.
pub(crate) struct Side<'a> {
    /// Of one run on the first input. All sides of a case must agree.
    pub(super) checksum: u64,
    pub(super) time: Box<dyn FnMut(&mut Bencher) + 'a>,
}

impl<'a> Side<'a> {
    /// Times `work`, which returns its checksum.
    pub(crate) fn repeat(mut work: impl FnMut() -> u64 + 'a) -> Self {
        Self { checksum: work(), time: Box::new(move |bencher| bencher.iter(&mut work)) }
    }

    /// Times `work` on one `state`, again and again.
    pub(crate) fn reuse<S: 'a>(
        mut state: S,
        mut work: impl FnMut(&mut S) + 'a,
        checksum: impl FnOnce(&S) -> u64,
    ) -> Self {
        work(&mut state);
        Self {
            checksum: checksum(&state),
            time: Box::new(move |bencher| bencher.iter(|| work(black_box(&mut state)))),
        }
    }

    /// Times `work` on states of about `len` elements, each built by `setup` from a new seed and
    /// dropped outside the timer, so that the branch predictor cannot learn the input.
    pub(crate) fn fresh<S>(
        len: usize,
        mut setup: impl FnMut(u64) -> S + 'a,
        mut work: impl FnMut(&mut S) + 'a,
        checksum: impl FnOnce(&S) -> u64,
    ) -> Self {
        let mut seed = 0;
        let mut first = setup(seed);
        work(&mut first);
        // Long enough to hide the clock, and small enough to stay in the cache.
        let batch = BatchSize::NumIterations((4096 / len.max(16)).max(1) as u64);
        let mut next = move || {
            seed += 1;
            setup(seed)
        };
        Self {
            checksum: checksum(&first),
            time: Box::new(move |bencher| bencher.iter_batched_ref(&mut next, &mut work, batch)),
        }
    }
}
