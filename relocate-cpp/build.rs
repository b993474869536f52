//! Binds the standard types that `cxx` names, by the same route as a user's class.

fn main() {
    relocate_cpp_build::compile_standard_types("src/string.cc");
}
