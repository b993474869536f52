//! The few ways in which the algorithms move elements. Each is safe to call with any arguments,
//! runs no user code but hooks, and returns with every element valid in some slot.

mod cycle;
mod rotate;
mod scratch;
#[cfg(feature = "alloc")]
mod separate;
mod standard;
mod swap;

use core::pin::Pin;

pub(super) use cycle::cycle;
pub(super) use rotate::rotate;
#[cfg(feature = "alloc")]
pub(super) use separate::separate;
pub(super) use standard::{Standard, suits_std};
pub use swap::swap;
pub(super) use swap::{reverse, swap_at, swap_ranges};

/// A pointer to the first slot, through which elements may be relocated.
#[inline]
fn first<T>(slice: Pin<&mut [T]>) -> *mut T {
    // SAFETY: nothing is moved here.
    unsafe { slice.get_unchecked_mut() }.as_mut_ptr()
}
