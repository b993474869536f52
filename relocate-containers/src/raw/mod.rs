//! The pointer work behind the containers.

mod add;
#[cfg(feature = "alloc")]
mod block;
mod bounds;
mod drain;
mod gap;
mod into_iter;
mod remove;
mod retain;
#[cfg(feature = "alloc")]
mod shape;
#[cfg(feature = "alloc")]
mod std_vec;
mod unread;
mod vec;

pub use drain::Drain;
pub use into_iter::IntoIter;
pub(crate) use vec::RawVec;
#[cfg(feature = "alloc")]
pub(crate) use {block::Block, shape::Shape};
