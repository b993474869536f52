//! Binds the standard types that `cxx` names, by the same route as a user's class.

use std::path::PathBuf;
use std::{env, fs, io};

use relocate_cpp_build::{Bindings, Class};

const ELEMENTS: [(&str, &str); 13] = [
    ("std::string", "cxx::CxxString"),
    ("std::uint8_t", "u8"),
    ("std::uint16_t", "u16"),
    ("std::uint32_t", "u32"),
    ("std::uint64_t", "u64"),
    ("size_t", "usize"),
    ("std::int8_t", "i8"),
    ("std::int16_t", "i16"),
    ("std::int32_t", "i32"),
    ("std::int64_t", "i64"),
    ("rust::isize", "isize"),
    ("float", "f32"),
    ("double", "f64"),
];

fn main() -> io::Result<()> {
    let path = |name| PathBuf::from(env::var_os(name).expect("set by Cargo"));
    let include = path("OUT_DIR").join("include");
    fs::create_dir_all(include.join("rust"))?;
    fs::write(include.join("rust/cxx.h"), fs::read(path("DEP_CXXBRIDGE1_HEADER"))?)?;

    let mut build = cc::Build::new();
    // `cxx` links the standard library.
    build.cpp(true).cpp_link_stdlib(None).std("c++17").include(include).file("src/string.cc");

    let mut bindings = Bindings::new();
    for (cpp, rust) in ELEMENTS {
        // SAFETY: strings and numbers may be moved, copied and destroyed, on any thread.
        unsafe { bindings.bind(Class::new(cpp, rust).vector()) };
    }
    bindings.compile(&build, "relocate-cpp");
    Ok(())
}
