//! Right and wrong warrants for C++ standard types, put to the check. Which ones are right depends
//! on the library, so run these with both libstdc++ and libc++.
#![cfg(all(test, target_os = "linux", not(miri)))]

#[path = "../../failure.rs"]
mod failure;
mod object;
mod shipped;

use failure::assert_fails;
use object::*;
use relocate_core::testing::check;

/// Around the inline limits of both libraries' strings, and every state of a function.
const SIZES: [usize; 8] = [0, 1, 2, 3, 15, 16, 22, 23];
const WORD: usize = size_of::<usize>();

#[test]
fn the_move_constructor_is_right_for_all() {
    Object::<STRING, CUSTOM>::check(&SIZES);
    Object::<LIST, CUSTOM>::check(&SIZES);
    Object::<MAP, CUSTOM>::check(&SIZES);
    Object::<FUNCTION, CUSTOM>::check(&SIZES);
}

#[test]
fn a_short_string_points_to_itself_only_in_libstdcxx() {
    type Trivial = Object<STRING, TRIVIAL>;
    if !LIBSTDCXX {
        return Trivial::check(&SIZES);
    }
    let stale = format!("byte 0 of value 0 still points to byte {} of the place", 2 * WORD);
    for size in [0, 15] {
        let parts = ["(Trivial) did not survive a byte copy of one value", &stale];
        assert_fails(|| Trivial::check(&[size]), &parts);
        assert_fails(|| check(|_| Trivial::new(size), Trivial::digest), &parts);
    }
    Trivial::check(&[16]);
    Object::<STRING, FIX_UP>::check(&SIZES);
}

#[test]
fn an_empty_list_points_to_itself() {
    assert_fails(
        || Object::<LIST, TRIVIAL>::check(&[0]),
        &["in the observer", "byte 0 of value 0 still points to byte 0 of the place"],
    );
}

#[test]
fn the_nodes_of_a_list_point_back_to_it() {
    let stale =
        format!("byte 0 of value 0 leads to memory whose byte {WORD} still points to byte 0");
    assert_fails(|| Object::<LIST, TRIVIAL>::check(&[3]), &["in the observer", &stale]);
}

#[test]
fn a_list_can_be_repaired() {
    Object::<LIST, FIX_UP>::check(&SIZES);
}

#[test]
fn the_root_of_a_map_points_back_to_it() {
    assert_fails(
        || Object::<MAP, TRIVIAL>::check(&[3]),
        &["of value 0 leads to memory whose byte"],
    );
}

/// libstdc++ keeps a callable inline only if it is trivially copyable, and finds it without a
/// pointer. libc++ keeps any small one inline, and points to it.
#[test]
fn a_small_function_points_to_itself_only_in_libcxx() {
    type Trivial = Object<FUNCTION, TRIVIAL>;
    if LIBSTDCXX {
        return Trivial::check(&SIZES);
    }
    let stale = "of value 0 still points to byte 0 of the place";
    assert_fails(|| Trivial::check(&[1]), &["in the observer", stale]);
    Trivial::check(&[0, 3]);
}
