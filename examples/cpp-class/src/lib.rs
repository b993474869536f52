//! An ordinary `cxx` bridge, and one line that adds the bindings from `build.rs`.

/// The contents of `sensor.h`.
#[cxx::bridge(namespace = "lab")]
pub mod ffi {
    unsafe extern "C++" {
        include!("cpp-class/src/sensor.h");

        /// A moving average.
        type Sensor;
        /// Adds a reading, and forgets the oldest if the window is full.
        fn record(self: Pin<&mut Sensor>, reading: f64);
        /// The mean of the readings in the window.
        fn mean(self: &Sensor) -> f64;
        /// What the readings are measured in.
        fn unit(self: &Sensor) -> &CxxString;

        /// The sum of the means.
        fn total(sensors: &CxxVector<Sensor>) -> f64;
    }
}

relocate_cpp::include_bindings!("sensor");

#[cfg(doctest)]
#[doc = include_str!("../../../docs/cpp.md")]
mod manual {}
