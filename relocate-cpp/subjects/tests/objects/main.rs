//! Real C++ objects in structs and containers. Each test ends with no `Tracked` alive.

mod calls;
mod classes;
mod constructors;
mod derives;
mod exceptions;
mod model;
mod special;
mod standard;
mod vectors;

use cpp_subjects::ffi;
use relocate_containers::RelocVec;
use relocate_cpp::Inline;
use relocate_cpp::prelude::*;

/// Checks, when the test ends, that it leaked no subject.
struct NoLeak;

impl Drop for NoLeak {
    fn drop(&mut self) {
        assert!(std::thread::panicking() || ffi::live() == 0, "{} leaked", ffi::live());
    }
}

/// Whether a concrete type has a bound.
macro_rules! implements {
    ($type:ty: $bound:path) => {{
        #[allow(dead_code)]
        trait Otherwise {
            const HOLDS: bool = false;
        }
        struct Probe<T>(T);
        impl<T> Otherwise for Probe<T> {}
        #[allow(dead_code)]
        impl<T: $bound> Probe<T> {
            const HOLDS: bool = true;
        }
        std::hint::black_box(<Probe<$type>>::HOLDS)
    }};
}
use implements;

/// Leaves the log empty.
fn tracked(ids: impl IntoIterator<Item = i32>) -> RelocVec<Inline<ffi::Tracked>> {
    let mut objects = RelocVec::new();
    objects.emplace_all(ids.into_iter().map(|id| ffi::Tracked::new(id).or_panic()));
    ffi::take_log();
    objects
}

fn ids(objects: &[Inline<ffi::Tracked>]) -> Vec<i32> {
    objects.iter().map(|object| object.id()).collect()
}
