//! The pointer work behind the containers.

mod add;
#[cfg(feature = "alloc")]
mod block;
pub(crate) mod bounds;
mod drain;
mod extend;
mod gap;
mod into_iter;
mod remove;
mod retain;
mod shape;
#[cfg(feature = "alloc")]
mod std_vec;
mod unread;
mod vec;

pub use drain::Drain;
pub use into_iter::IntoIter;
pub use shape::Mover;
pub(crate) use shape::Shape;
pub(crate) use vec::RawVec;
#[cfg(feature = "alloc")]
pub(crate) use {block::Block, shape::copy_small};
