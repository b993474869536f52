//! `RelocVec`, `FixedVec` and `SmallVec`.

mod aliasing;
mod allocators;
mod bounds;
mod capacity;
mod cloning;
mod counts;
mod model;
mod nesting;
mod pages;
mod scaling;
mod stack;
mod traits;

use test_support::allocator::Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;
