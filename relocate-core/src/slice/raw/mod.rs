//! The few ways in which elements are lent out and moved. Each is safe to call with any arguments,
//! runs no user code but hooks, and returns with every element valid in some slot.

mod cycle;
mod iter;
mod movable;
mod parts;
mod rotate;
mod scratch;
#[cfg(feature = "alloc")]
mod separate;
mod split;
mod swap;

use core::pin::Pin;

pub(super) use cycle::cycle;
pub use iter::IterPin;
pub(super) use movable::{movable, suits_std};
use parts::Parts;
pub(super) use rotate::rotate;
#[cfg(feature = "alloc")]
pub(super) use separate::separate;
pub use split::{get_disjoint_pin, get_pin, index_pin, split_around_pin, split_at_pin};
pub use swap::swap;
pub(super) use swap::{reverse, swap_at, swap_ranges};

/// A pointer to the first slot, through which elements may be relocated, and their number. Unlike
/// `slice.len()`, this forms no shared reference over them.
#[inline]
pub(super) fn bounds<T>(slice: Pin<&mut [T]>) -> (*mut T, usize) {
    let parts = Parts::new(slice);
    (parts.first(), parts.len())
}
