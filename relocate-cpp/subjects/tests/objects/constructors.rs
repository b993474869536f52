//! Every sort of parameter reaches C++ intact.

use cpp_subjects::ffi::*;
use relocate_core::{Emplace, Init, emplace};
use relocate_cpp::prelude::*;
use relocate_cpp::{CppString, Exception, Inline};

use crate::NoLeak;

fn seen(init: impl Init<Inline<Arguments>, Exception>) -> String {
    Box::try_emplace(init).unwrap().describe().to_string()
}

#[test]
fn numbers() {
    assert_eq!(
        seen(Arguments::numbers(true, -3, u64::MAX, 1.5, -9)),
        format!("1 -3 {} 3 -9", u64::MAX)
    );
}

#[test]
fn texts() {
    emplace!(let cpp = CppString::new("d"));
    assert_eq!(seen(Arguments::texts("a\0z", "é", "", &cpp)), "a\0z|é||d");
}

#[test]
fn slices() {
    let (mut out, mut total) = ([0; 3], 10);
    assert_eq!(seen(Arguments::slices(&[1, 600], &mut out, &mut total)), "1;600;");
    assert_eq!(seen(Arguments::slices(&[], &mut [], &mut total)), "");
    assert_eq!((out, total), ([9; 3], 15));
}

#[test]
fn owned_values_are_freed_whether_or_not_the_constructor_succeeds_or_runs() {
    let _check = NoLeak;
    let owned = |bytes| Arguments::owned("a".into(), bytes, shared_tracked(2));
    assert_eq!(seen(owned(vec![1])), "a12");
    assert!(Box::try_emplace(owned(Vec::new())).is_err());
    drop(owned(vec![1]));
}

#[test]
fn objects_and_shared_types() {
    emplace!(let first = Arguments::shared(Color::Blue, Point { x: 1, y: 2 }).or_panic());
    emplace!(let mut list = List::filled(2, 7).or_panic());
    assert_eq!(seen(Arguments::objects(&first, list.as_mut().pin_mut())), "blue 3!");
    assert_eq!(there_and_back(&list), []);
}

#[test]
fn raw_pointers() {
    // SAFETY: the text ends in a zero, and is copied.
    assert_eq!(seen(unsafe { Arguments::raw(c"raw".as_ptr()) }), "raw");
}

#[test]
fn an_aggregate_takes_its_fields() {
    emplace!(let ticket = Ticket::new(12, "seat ").or_panic());
    assert_eq!(ticket.describe(), "seat 12");
}
