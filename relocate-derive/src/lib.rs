//! Derive macros for `relocate-core`, which re-exports them.
