//! Runs the Rust examples of the README and the manual as doctests.
#![cfg(doctest)]
