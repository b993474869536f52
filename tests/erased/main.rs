//! `SmallBox`, `FixedBox`, `ErasedVec` and `TypeInfo`.

mod aliasing;
mod callables;
mod column;
mod fixed_box;
mod foreign;
mod hand_over;
mod model;
mod small_box;
mod traits;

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

/// Runs `body` with a panic at tick number `call`, checks that it leaves no element and no memory
/// behind, and returns whether it got as far as the panic.
fn panics_without_leaking(call: usize, body: impl FnOnce()) -> bool {
    let mut panicked = false;
    let used = usage(|| panicked = fuse::with_panic_at(call, body).is_none());
    assert_eq!((ledger::live(), used.held), (0, 0));
    panicked
}
