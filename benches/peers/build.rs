//! Compiles the C++ peers, always with full optimization.

fn main() {
    println!("cargo::rerun-if-changed=src/strings.cc");
    let mut build = cc::Build::new();
    build.cpp(true).std("c++17").opt_level(3).define("NDEBUG", None).flag("-falign-functions=64");
    if cfg!(feature = "maps") {
        println!("cargo::rerun-if-changed=src/maps.cc");
        build.clone().std("c++20").file("src/maps.cc").compile("cpp_maps");
    }
    build.file("src/strings.cc").compile("cpp_peers");
}
