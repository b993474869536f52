//! Moves the values that Rust cannot move: pinned, self-referential and C++ objects.
//!
//! To *relocate* a value is to end its life at one address and begin it at another, in one step
//! and with no `Drop` call. A [`Relocatable`] type allows that even while it is pinned, and its
//! [`Kind`] says what the move costs. Such values can live side by side in a growable container
//! (see `relocate-containers`) instead of in a box each.
//!
//! You do not need this crate for a type that is [`Unpin`]: it is fine in a `Vec`.
//!
//! # Features
//!
//! `alloc`, `std` and `derive` are on by default. Without them the crate is `no_std`, needs no
//! allocator and has no dependencies.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod impls;
pub mod init;
mod kind;
mod moved;
pub mod raw;
mod rebase;
mod relocatable;
pub mod slice;
mod unpinned;

#[cfg(feature = "alloc")]
pub use init::Emplace;
pub use init::Init;
pub use kind::Kind;
pub use moved::Moved;
pub use raw::{relocate_at, uninitialized_relocate};
pub use rebase::Rebase;
pub use relocatable::{Relocatable, TriviallyRelocatable, is_trivially_relocatable};
pub use unpinned::Unpinned;
