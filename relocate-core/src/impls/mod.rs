//! `Relocatable` for the types of `core`, `alloc` and `std`.

mod aggregates;
mod trivial;
mod wrappers;
