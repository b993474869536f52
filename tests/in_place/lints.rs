//! Generated code raises no lint. The compiler and Clippy run this test, by accepting the file.
#![deny(warnings, clippy::nursery, clippy::pedantic)]
#![forbid(
    clippy::allow_attributes,
    clippy::undocumented_unsafe_blocks,
    explicit_outlives_requirements,
    let_underscore_drop,
    non_local_definitions,
    single_use_lifetimes,
    trivial_casts,
    unsafe_code,
    unused_lifetimes,
    unused_qualifications,
    unused_results
)]
#![allow(clippy::missing_panics_doc, reason = "this is about the assertions below")]

use std::marker::PhantomPinned;
use std::pin::Pin;

use relocate_core::{Emplace, InPlace, init};

#[derive(InPlace)]
struct Unit;

#[derive(InPlace)]
struct Tuple<T>(T, Unit)
where
    T: Copy;

#[derive(InPlace)]
#[in_place(drop = Self::close)]
struct Named<'a, T: Copy> {
    name: &'a str,
    tuple: Tuple<T>,
    next: Option<Box<Self>>,
    _pin: PhantomPinned,
}

impl<T: Copy> Named<'_, T> {
    fn close(self: Pin<&mut Self>) {
        assert!(self.next.is_none());
    }
}

#[test]
fn safe_code_builds_in_place() {
    let name = "safe";
    let named = Box::emplace(init!(Named {
        name,
        tuple <- init!(Tuple { 0: 1, 1 <- init!(Unit {}) }),
        next: None,
        _pin: PhantomPinned,
    }));
    assert_eq!((named.name, named.tuple.0), (name, 1));
}
