//! Compiles the C++ peers, always with full optimization.

fn main() {
    println!("cargo::rerun-if-changed=src/strings.cc");
    let mut build = cc::Build::new();
    build.cpp(true).std("c++17").opt_level(3).define("NDEBUG", None).flag("-falign-functions=64");
    build.file("src/strings.cc").compile("cpp_peers");
}
