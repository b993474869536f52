//! Each macro as a function `expand` from tokens to tokens.
//!
//! Nothing in here uses `proc_macro` or a `crate::` path, so a fuzz target can include this module.

pub(crate) mod in_place;
mod input;
mod item;
mod lints;
pub(crate) mod relocatable;
mod tokens;
