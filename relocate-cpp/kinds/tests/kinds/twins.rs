//! Moves one twin by its deduced kind and the other in C++, and compares them.

use std::alloc::{self, Layout};

use cpp_kinds::Subject;
use relocate_core::Kind;

/// Room for one object. It is poisoned and freed when dropped.
struct Place(*mut u8, Layout);

impl Place {
    fn new(layout: Layout) -> Self {
        // SAFETY: no C++ class is empty.
        let place = unsafe { alloc::alloc(layout) };
        assert!(!place.is_null());
        Self(place, layout)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        // SAFETY: the block is ours, and holds no object by now. The volatile writes stay.
        unsafe {
            (0..self.1.size()).for_each(|offset| self.0.add(offset).write_volatile(b'Z'));
            alloc::dealloc(self.0, self.1);
        }
    }
}

/// Says how relocating `subject` by bytes differs from moving and destroying it, if it does.
pub(crate) fn compare(subject: &Subject) -> Result<(), String> {
    let Some((Kind::Trivial | Kind::FixUp, relocate)) = subject.relocation else { return Ok(()) };
    let cpp = subject.operations();
    for state in 0..16 {
        let [source, in_cpp, other_source, in_rust] = [(); 4].map(|()| Place::new(subject.layout));
        // SAFETY: each place fits the class. An object is built, moved once, and destroyed once.
        let (traces, expected, found) = unsafe {
            (cpp.build)(source.0, state);
            let traces = (cpp.r#move)(source.0, in_cpp.0);
            (cpp.build)(other_source.0, state);
            relocate(other_source.0, in_rust.0);
            drop((source, other_source));
            let digests = ((cpp.digest)(in_cpp.0), (cpp.digest)(in_rust.0));
            (cpp.destroy)(in_cpp.0);
            (cpp.destroy)(in_rust.0);
            (traces, digests.0, digests.1)
        };
        if traces != 0 {
            return Err(format!("{}, but a move runs the user's code", subject.report));
        } else if found != expected {
            return Err(format!(
                "{}, but in state {state} it differs after a move",
                subject.report
            ));
        }
    }
    Ok(())
}
