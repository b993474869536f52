//! `RelocSlab`.

mod keys;
mod limits;
mod model;
mod traits;

use test_support::allocator::Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;
