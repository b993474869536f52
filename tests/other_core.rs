//! A macro's `unsafe` block calls nothing of the caller's, even where `::core` is not the real one.
#![forbid(unsafe_code)]

extern crate self as core;

use std::fmt::Display;

use relocate_containers::{SmallBox, unsize};

#[test]
fn unsize_needs_no_core() {
    let seven: SmallBox<dyn Display, 8> = SmallBox::from_unpin(7, unsize!());
    assert_eq!(seven.to_string(), "7");
}
