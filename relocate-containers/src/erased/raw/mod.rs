//! The pointer work behind the erased holders.

#[cfg(feature = "alloc")]
mod column;
mod fixed;
mod holder;
#[cfg(feature = "alloc")]
mod small;

pub(super) use fixed::RawFixed;
#[cfg(feature = "alloc")]
pub(super) use {column::RawColumn, small::RawSmall};
