//! What the macros' output calls. None of it is public API.

mod checks;
mod fields;
mod probe;
mod projection;

pub use checks::*;
pub use fields::*;
pub use probe::*;
pub use projection::*;

pub use crate::__verbatim as verbatim;
pub use crate::init::fieldwise::{Absent, Builder, EveryField, never};

pub mod traits {
    pub use crate::{Relocatable, TriviallyRelocatable};
}

/// Carries an expression through a parser that does not understand it.
#[doc(hidden)]
#[macro_export]
macro_rules! __verbatim {
    ($block:block) => {
        $block
    };
}
