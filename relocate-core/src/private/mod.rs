//! What the macros' output calls. None of it is public API.

mod checks;
mod clone;
mod fields;
mod plan;
mod probe;
mod projection;

// The output takes these from here, since `::core` may name another crate where it lands.
pub use core::marker::{PhantomData, Unpin};
pub use core::ops::Drop;
pub use core::pin::Pin;

pub use checks::*;
pub use clone::*;
pub use fields::*;
pub use plan::{EveryField, Fieldwise, NOTHING, Pair, construct, join, never, write};
pub use probe::*;
pub use projection::*;

pub use crate::__verbatim as verbatim;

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
