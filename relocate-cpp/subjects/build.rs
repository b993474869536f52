//! Compiles the test subjects.

fn main() {
    let mut bridge = relocate_cpp_build::bridges(["src/lib.rs", "src/calls.rs"]);
    bridge.cc().warnings_into_errors(true).files(["src/subjects.cc", "src/calls.cc"]);
    bridge.compile("subjects");
}
