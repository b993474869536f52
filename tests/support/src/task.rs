//! Values that hold a mutable borrow of themselves between calls.

use std::cell::Cell;
use std::marker::PhantomPinned;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::{future, ptr};

use relocate_core::{Kind, Moved, Relocatable};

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

/// Borrows itself as a future does, but can be relocated.
pub struct Borrower {
    polls: u32,
    /// Null, or made from a `&mut` to `polls`, which any other use of that field ends.
    borrowed: *mut u32,
    _pin: PhantomPinned,
}

/// One that has taken no step.
pub fn borrower() -> Borrower {
    Borrower { polls: 0, borrowed: ptr::null_mut(), _pin: PhantomPinned }
}

impl Task for Borrower {
    fn step(self: Pin<&mut Self>) -> u32 {
        // SAFETY: nothing is moved, and `borrowed` points to our own count.
        unsafe {
            let this = self.get_unchecked_mut();
            if this.borrowed.is_null() {
                this.borrowed = ptr::from_mut(&mut this.polls);
            }
            *this.borrowed += 1;
            *this.borrowed
        }
    }
}

// SAFETY: `borrowed` is all that depends on the address.
unsafe impl Relocatable for Borrower {
    const KIND: Kind = Kind::FixUp;

    unsafe fn fix_up(this: *mut Self, _: &Moved) {
        // SAFETY: the caller passes a value that only we can reach. The next step borrows anew.
        unsafe { (*this).borrowed = ptr::null_mut() }
    }
}
