//! The kinds that are deduced for C++ classes are right, and as fast as they can be.

mod named;
mod random;
mod twins;
