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
#![allow(dead_code, reason = "some types are only compiled")]

use std::marker::PhantomPinned;
use std::pin::Pin;

use relocate_core::{CloneInit, Emplace, InPlace, Rebase, Relocatable, init};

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

#[derive(CloneInit, InPlace, Relocatable)]
#[in_place(project = Fields, project_ref = SharedFields, parts = Parts)]
#[repr(C)]
enum State<'a, T: Copy, const N: usize> {
    Idle,
    Head(&'a str, (Option<T>, [u8; N])),
    Body {
        #[relocatable(rebase)]
        span: Span<T>,
        #[relocatable(rebase(fields(start)))]
        foreign: Span<u8>,
        #[relocatable(unpin)]
        plain: Option<T>,
        pin: PhantomPinned,
    },
}

#[derive(CloneInit, InPlace)]
#[repr(C)]
enum Single {
    Only,
}

#[derive(Clone, Rebase)]
struct Span<T> {
    start: *const T,
    #[rebase(skip)]
    len: usize,
}

/// What a type or a field allows is allowed wherever the derive repeats its tokens.
mod excused {
    use relocate_core::InPlace;

    #[derive(InPlace)]
    #[deprecated]
    struct Retired(#[deprecated] u8);

    #[derive(InPlace)]
    #[expect(non_camel_case_types, non_snake_case, non_upper_case_globals, reason = "as in C")]
    struct c_array<'Data, item, const len: usize> {
        Items: &'Data [item; len],
    }

    #[derive(InPlace)]
    struct Parameter<#[expect(non_camel_case_types, reason = "as in C")] item>(item);

    #[derive(InPlace)]
    struct Fields<T> {
        #[expect(deprecated, reason = "on a field")]
        old: Retired,
        #[expect(unused_parens, reason = "on a field")]
        value: (T),
    }
}

/// The derive allows nothing unasked, which would be an error here.
#[forbid(deprecated, clippy::type_repetition_in_bounds)]
mod strict {
    #[derive(relocate_core::InPlace)]
    struct Bounded<T>(T)
    where
        T: Copy;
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
    let state = Box::emplace(init!(State::Head { 0: name, 1: (Some(1), [2]) }));
    assert!(matches!(*state, State::Head("safe", (Some(1), [2]))));
    assert_eq!((named.name, named.tuple.0), (name, 1));
}
