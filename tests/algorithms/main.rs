//! The algorithms on pinned slices, and the vectors' methods that run them.

#[macro_use]
mod subjects;

mod access;
mod bounds;
mod comparators;
mod complexity;
mod inputs;
mod memory;
mod permutations;
mod receivers;
mod sorts;

use test_support::allocator::Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;
