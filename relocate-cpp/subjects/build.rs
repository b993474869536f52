//! Binds the test subjects.

use std::env;

use relocate_cpp_build::{Bindings, Class};

fn main() {
    let class = |name| Class::new(format!("subjects::{name}"), format!("ffi::{name}"));
    let classes = [
        class("Tracked").constructor("fn new(id: i32)").vector(),
        class("Wide").constructor("fn new(id: i32)").vector(),
        class("Copied").constructor("fn new(id: i32)").vector(),
        class("Uncopied").constructor("fn new(id: i32)").vector().without_copy(),
        class("Handle").constructor("fn new(id: i32)"),
        class("NamedHandle").constructor("fn new(id: i32)"),
        class("Foreign").constructor("fn new(id: i32)"),
        class("Owner").constructor("fn new(id: i32)").vector(),
        class("Lock").constructor("fn new(id: i32)"),
        class("Shape").constructor("fn new()"),
        class("Square").constructor("fn new()"),
        class("Empty").constructor("fn new()"),
        class("Stream").constructor("fn new()").immovable(),
        class("Ticket").constructor("fn new(number: u32, label: &str)").without_copy(),
        class("Point").vector(),
        class("Name").constructor("fn new(text: &str)"),
        class("List").constructor("fn filled(count: usize, value: i32)"),
        class("Function").constructor("fn new(target: extern \"C\" fn(i32) -> i32)"),
        class("Shared").constructor("fn new(object: UniquePtr<ffi::Tracked>)"),
        class("Unique").constructor("fn new(object: UniquePtr<ffi::Tracked>)"),
        class("Arguments")
            .constructor("fn numbers(a: bool, b: i8, c: u64, d: f32, r#type: std::ffi::c_int,)")
            .constructor("fn texts(view: &str, copy: &str, borrowed: &str, cpp: &cxx::CxxString)")
            .constructor("fn slices(copy: &[u16], out: &mut [u8], total: &mut usize)")
            .constructor("fn owned(text: String, bytes: Vec<u8>, shared: SharedPtr<ffi::Tracked>)")
            .constructor("fn objects(other: &Self, list: Pin<&mut ffi::List>)")
            .constructor("fn shared(color: ffi::Color, point: ffi::Point)")
            .constructor("fn copied(object: &ffi::Tracked)")
            .constructor("unsafe fn raw(text: *const c_char)"),
    ];

    let mut build = cxx_build::bridge("src/lib.rs");
    build.std("c++17").warnings_into_errors(true).file("src/subjects.cc");
    let mut bindings = Bindings::new();
    bindings.header("cpp-subjects/src/lib.rs.h").declare("subjects::Color", "ffi::Color");
    for class in classes {
        // SAFETY: no constructor keeps an argument, and the special members are all correct.
        unsafe { bindings.bind(class) };
    }
    bindings.compile(&build, "subjects");

    // For the tests that run the build helper themselves.
    println!("cargo::rustc-env=TARGET={}", env::var("TARGET").expect("set by Cargo"));
}
