//! `RelocMap` and `RelocSet`.

mod capacity;
mod model;
mod pinned;
mod rehash;
mod set;
mod unpin;

use test_support::allocator::Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;
