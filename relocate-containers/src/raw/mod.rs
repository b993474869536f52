//! What all of the containers are built on.
//!
//! An [`Element`] says how values are laid out, moved and dropped. A [`Buffer`] owns slots for them,
//! and knows nothing of which are in use. [`storage`] puts a vector's slots in a buffer, inline, or
//! both.

#[cfg(feature = "alloc")]
pub(crate) mod allocator;
#[forbid(unsafe_code)]
pub(crate) mod bounds;
#[cfg(feature = "alloc")]
mod buffer;
mod element;
mod shape;
pub(crate) mod storage;

#[cfg(feature = "alloc")]
pub(crate) use buffer::{Block, Buffer, Run};
pub(crate) use element::{Element, Mobile, Typed};
pub use shape::Mover;
pub(crate) use shape::{Shape, copy_small};

/// Whether to allocate for later elements too.
#[derive(Clone, Copy)]
pub enum Growth {
    Amortized,
    Exact,
}
