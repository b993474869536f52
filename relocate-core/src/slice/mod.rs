//! Safe access to the elements of a pinned slice.

mod iter;

pub use iter::IterPin;
