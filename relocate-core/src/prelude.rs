//! The traits and derives that most users need: `use relocate_core::prelude::*;`.

#[cfg(feature = "alloc")]
pub use crate::Emplace;
#[cfg(feature = "derive")]
pub use crate::InPlace;
pub use crate::slice::{Reorder, SliceMut};
pub use crate::{Init, Relocatable, TriviallyRelocatable};
