//! The traits and derives that most users need: `use relocate_core::prelude::*;`.

#[cfg(feature = "alloc")]
pub use crate::Emplace;
pub use crate::slice::{Reorder, SliceMut};
pub use crate::{
    Assign, CloneInit, InPlace, Init, Locate, Rebase, Relocatable, TakePin, Transition,
    TriviallyRelocatable,
};
