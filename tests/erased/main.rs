//! `SmallBox`, `FixedBox`, `ErasedVec` and `TypeInfo`.

mod callables;
mod column;
mod fixed_box;
mod foreign;
mod hand_over;
mod model;
mod small_box;
mod traits;

use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;

use test_support::allocator::{Watched, usage};
use test_support::{Element, fuse, ledger};

#[global_allocator]
static ALLOCATOR: Watched = Watched;

/// A trait object for any test element.
trait Keyed {
    fn checked_key(&self) -> u32;
    fn pinned_key(self: Pin<&mut Self>) -> u32;
}

impl<T: Element> Keyed for T {
    fn checked_key(&self) -> u32 {
        self.key()
    }

    fn pinned_key(self: Pin<&mut Self>) -> u32 {
        self.key()
    }
}

/// The message that `body` panics with.
fn panic_message<R>(body: impl FnOnce() -> R) -> String {
    let payload = panic::catch_unwind(AssertUnwindSafe(body)).err().expect("a panic");
    let literal = payload.downcast_ref::<&str>().map(|text| text.to_string());
    literal.or(payload.downcast_ref::<String>().cloned()).expect("a message")
}

/// Runs `body` with a panic at tick number `call`, checks that it leaves no element and no memory
/// behind, and returns whether it got as far as the panic.
fn panics_without_leaking(call: usize, body: impl FnOnce()) -> bool {
    let mut panicked = false;
    let used = usage(|| panicked = fuse::with_panic_at(call, body).is_none());
    // The allocator sees the panic's own memory being freed, but not being allocated.
    let panic_alone = usage(|| _ = fuse::with_panic_at(usize::from(!panicked), fuse::tick));
    assert_eq!((ledger::live(), used.held), (0, panic_alone.held));
    panicked
}
