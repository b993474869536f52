//! Compiles the peers and our bindings with the same flags.

use std::env;

fn main() {
    let eigen = pkg_config::probe_library("eigen3").expect("an installed package");
    let mut bridge = relocate_cpp_build::bridge("src/lib.rs");
    bridge.cc().includes(eigen.include_paths).define("NDEBUG", None).flag("-falign-functions=64");
    bridge.compile("speed");

    // For the benchmark that runs a build script itself.
    println!("cargo::rustc-env=TARGET={}", env::var("TARGET").expect("set by Cargo"));
}
