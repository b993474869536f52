//! A future that holds a mutable borrow of itself while it is suspended.

use std::cell::Cell;
use std::future;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

thread_local! {
    static REPORTED: Cell<u32> = const { Cell::new(0) };
}

/// Counts its polls through a borrow of one of its own locals, and never finishes. Under Miri,
/// a shared reference that covers it ends that borrow.
pub async fn counter() {
    let mut polls = 0;
    let borrowed = &mut polls;
    let count = move |_: &mut Context| {
        *borrowed += 1;
        REPORTED.set(*borrowed);
        Poll::Pending
    };
    future::poll_fn(count).await
}

/// Something that works in steps, such as a [`counter`].
pub trait Task {
    /// Takes a step, and says how many that makes.
    fn step(self: Pin<&mut Self>) -> u32;
}

impl<F: Future<Output = ()> + ?Sized> Task for F {
    fn step(self: Pin<&mut Self>) -> u32 {
        assert!(self.poll(&mut Context::from_waker(Waker::noop())).is_pending());
        REPORTED.take()
    }
}
