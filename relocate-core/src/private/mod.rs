//! What the macros' output calls. None of it is public API.

mod checks;
mod clone;
mod fields;
mod plan;
mod probe;
mod projection;
mod span;
mod variant;

// The output takes these from here, since `::core` may name another crate where it lands.
pub use core::marker::{PhantomData, Sized, Unpin};
pub use core::ops::{Drop, FnOnce};
pub use core::option::Option;
pub use core::pin::Pin;
pub use core::primitive::{bool, usize};

pub use checks::*;
pub use clone::*;
pub use fields::*;
pub use plan::{EveryField, Fieldwise, NOTHING, NOWHERE, Pair, construct, join, never, write};
pub use probe::*;
pub use projection::*;
pub use span::*;
pub use variant::*;

pub use crate::transition::{Next, Part};
pub use crate::{__verbatim as verbatim, Kind, Moved};

pub mod traits {
    pub use crate::{
        CloneInit, InPlace, Init, Rebase, Relocatable, Transition, TriviallyRelocatable,
    };
}

/// Carries an expression through a parser that does not understand it.
#[doc(hidden)]
#[macro_export]
macro_rules! __verbatim {
    ($block:block) => {
        $block
    };
}
