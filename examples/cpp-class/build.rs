//! Compiles the bridge. The C++ compiler supplies each class's layout, and how it moves.

fn main() {
    let mut bridge = relocate_cpp_build::bridge("src/lib.rs");
    bridge.cc().std("c++17").file("src/sensor.cc");
    bridge.compile("sensor");
}
