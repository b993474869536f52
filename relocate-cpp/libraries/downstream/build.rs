//! Compiles the bridge.

fn main() {
    relocate_cpp_build::bridge("src/lib.rs").compile("downstream");
}
