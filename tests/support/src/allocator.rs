//! An allocator that can refuse, and that counts. A test binary opts in with
//! `#[global_allocator] static ALLOCATOR: Watched = Watched;`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::thread;

/// What was asked of the allocator.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Usage {
    /// Calls of `alloc` and `realloc`, refused ones included.
    pub requests: usize,
    /// Bytes allocated and not freed.
    pub held: isize,
}

#[derive(Clone, Copy, Default)]
struct Watch {
    usage: Usage,
    peak: isize,
    refuse: bool,
}

thread_local! {
    static WATCH: Cell<Option<Watch>> = const { Cell::new(None) };
}

/// The system allocator, under watch. Its `realloc` always moves, which is the harder case.
#[derive(Debug)]
pub struct Watched;

// SAFETY: it returns null or what the system allocator returns.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if let Some(mut watch) = WATCH.get() {
            // A failed assertion needs memory for its report, and hangs without it.
            let refuse = watch.refuse && !thread::panicking();
            watch.usage.requests += 1;
            watch.usage.held += if refuse { 0 } else { layout.size() as isize };
            watch.peak = watch.peak.max(watch.usage.held);
            WATCH.set(Some(watch));
            if refuse {
                return std::ptr::null_mut();
            }
        }
        // SAFETY: the layout's size is not zero.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, ptr: *mut u8, layout: Layout) {
        if let Some(mut watch) = WATCH.get() {
            watch.usage.held -= layout.size() as isize;
            WATCH.set(Some(watch));
        }
        // SAFETY: the block came from `System`, with this layout.
        unsafe { System.dealloc(ptr, layout) }
    }
}

/// What `body` asked of the allocator.
pub fn usage(body: impl FnOnce()) -> Usage {
    watch(body).usage
}

/// The most bytes that `body` held at once.
pub fn peak(body: impl FnOnce()) -> usize {
    watch(body).peak as usize
}

fn watch(body: impl FnOnce()) -> Watch {
    with(Some(Watch::default()), || {
        body();
        WATCH.get().expect("still watching")
    })
}

/// Runs `body`, and refuses all of its allocations if `refuse` is set.
pub fn refusing<R>(refuse: bool, body: impl FnOnce() -> R) -> R {
    with(Some(Watch { refuse, ..Watch::default() }), body)
}

/// Hides the test machinery's own allocations.
pub(crate) fn unwatched<R>(body: impl FnOnce() -> R) -> R {
    with(None, body)
}

/// Catches a panic that was raised [`unwatched`], and hides the freeing of its memory too.
pub(crate) fn catch_unwatched<R>(body: impl FnOnce() -> R) -> thread::Result<R> {
    /// Stops watching once `body` has unwound, which is just before the panic is freed.
    struct Pause<'a>(&'a mut Option<Watch>);
    impl Drop for Pause<'_> {
        fn drop(&mut self) {
            *self.0 = WATCH.take();
        }
    }
    let mut paused = None;
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        let _pause = Pause(&mut paused);
        body()
    }));
    WATCH.set(paused);
    result
}

fn with<R>(watch: Option<Watch>, body: impl FnOnce() -> R) -> R {
    struct Restore(Option<Watch>);
    impl Drop for Restore {
        fn drop(&mut self) {
            WATCH.set(self.0);
        }
    }
    let _restore = Restore(WATCH.replace(watch));
    body()
}
