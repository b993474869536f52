//! A hash map and a hash set that hold pinned keys and values in the table itself.
//!
//! They need the `map` feature. [`Query`] is there without it, so that a crate can say how its type
//! is looked up without building `hashbrown`.

mod query;
pub use query::Query;

#[cfg(feature = "map")]
mod entry;
#[cfg(feature = "map")]
mod iter;
#[cfg(feature = "map")]
mod methods;
#[cfg(feature = "map")]
#[allow(unsafe_code)]
mod raw;
#[cfg(all(feature = "map", feature = "serde"))]
mod serde;
#[cfg(feature = "map")]
pub mod set;

#[cfg(feature = "map")]
pub use self::{
    entry::{Entry, EntryRef, OccupiedEntry, VacantEntry, VacantEntryRef},
    iter::{
        Drain, IntoIter, IntoKeys, IntoValues, Iter, IterMut, IterPin, Keys, Values, ValuesMut,
        ValuesPin,
    },
    methods::{DefaultHashBuilder, RelocMap},
    set::RelocSet,
};
