//! Compiles the peers and our bindings with the same flags.

fn main() {
    let mut bridge = relocate_cpp_build::bridges(["src/lib.rs", "src/deduced.rs"]);
    bridge.cc().define("NDEBUG", None).flag("-falign-functions=64");
    bridge.compile("objects");
}
