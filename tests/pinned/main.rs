//! What makes pinned values as easy to use as ordinary ones: copying, assigning, and putting them
//! in options, arrays and enums.

mod assign;
mod clone;
mod constructors;
mod enums;
mod pointers;
mod subjects;
mod transition;
