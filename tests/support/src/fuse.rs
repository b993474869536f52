//! Panic injection. User code calls [`tick`], and one chosen call panics.

use std::cell::Cell;
use std::panic;

use crate::allocator;

thread_local! {
    static REMAINING: Cell<Option<usize>> = const { Cell::new(None) };
}

struct Blown;

/// Marks a call into user code. The elements' constructors, clones and destructors call it.
pub fn tick() {
    let remaining = REMAINING.get();
    REMAINING.set(remaining.and_then(|calls| calls.checked_sub(1)));
    if remaining == Some(0) {
        // Skips the panic hook, which would print and take a backtrace each time.
        allocator::unwatched(|| panic::resume_unwind(Box::new(Blown)));
    }
}

/// Runs `body` with a panic at tick number `call`, counted from zero. Returns `None` if that
/// panic happened. Any other panic, such as a failed assertion, is passed on.
pub fn with_panic_at<R>(call: usize, body: impl FnOnce() -> R) -> Option<R> {
    REMAINING.set(Some(call));
    let result = allocator::catch_unwatched(body);
    REMAINING.set(None);
    match result {
        Ok(value) => Some(value),
        Err(payload) if payload.is::<Blown>() => None,
        Err(payload) => panic::resume_unwind(payload),
    }
}
