//! Names the class and its constructors. The C++ compiler supplies the rest.

use relocate_cpp_build::{Bindings, Class};

fn main() {
    let mut build = cxx_build::bridge("src/lib.rs");
    build.std("c++17");

    let sensor = Class::new("lab::Sensor", "ffi::Sensor")
        .constructor("fn new(unit: &str, window: usize)")
        .vector();
    let mut bindings = Bindings::new();
    bindings.header("cpp-class/src/sensor.h");
    // SAFETY: a sensor copies its unit and checks its window, and may be moved and copied.
    unsafe { bindings.bind(sensor) };
    bindings.compile(&build, "sensor");
}
