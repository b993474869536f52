//! Containers that hold pinned values inline.
#![no_std]
