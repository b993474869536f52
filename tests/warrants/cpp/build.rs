//! Compiles the C++ test subjects.

fn main() {
    println!("cargo::rerun-if-changed=src/subjects.cc");
    cc::Build::new().cpp(true).std("c++17").file("src/subjects.cc").compile("cpp_warrants");
}
