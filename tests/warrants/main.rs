//! Runs `relocate_core::testing` on impls that are wrong on purpose, and on every impl we ship.
//! The C++ subjects are in the crate `cpp` beside this file.

mod checker;
mod elements;
mod erased;
#[cfg(all(target_os = "linux", not(miri)))]
mod failure;
#[cfg(all(target_os = "linux", not(miri)))]
mod faults;
mod std_trivial;
mod std_wrappers;
mod vectors;
