//! A build script for the tests to run. Its arguments are the library's name, and then source files
//! and flags.

use std::env;

fn main() {
    let mut arguments = env::args().skip(1);
    let name = arguments.next().expect("a name");
    let mut bridge = relocate_cpp_build::bridge("lib.rs");
    for argument in arguments {
        if argument.starts_with('-') {
            bridge.cc().flag(argument);
        } else {
            bridge.cc().file(argument);
        }
    }
    bridge.compile(&name);
}
