//! `RelocDeque`.

mod limits;
mod model;
mod positions;
mod traits;

use test_support::allocator::Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;
