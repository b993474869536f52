//! Compiles the peers and our bindings with the same flags.

use relocate_cpp_build::{Bindings, Class};

fn main() {
    let mut build = cxx_build::bridge("src/lib.rs");
    build.std("c++17").define("NDEBUG", None).flag("-falign-functions=64");
    let mut bindings = Bindings::new();
    bindings.header("cpp-objects/src/objects.h");
    // SAFETY: a record copies its name, and both classes may be moved and copied.
    unsafe {
        bindings.bind(Class::new("Shared", "ffi::Shared").vector());
        bindings.bind(Class::new("Record", "ffi::Record").constructor("fn new(id: u64)").vector());
    }
    bindings.compile(&build, "objects");
}
