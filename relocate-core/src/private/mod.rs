//! What the macros' output calls. None of it is public API.

mod checks;
mod fields;
mod probe;

pub use checks::*;
pub use fields::*;
pub use probe::*;

pub mod traits {
    pub use crate::{Relocatable, TriviallyRelocatable};
}
