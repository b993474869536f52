//! `#[derive(Relocatable)]`: the kinds that it works out, and the moves that it generates.

mod kinds;
mod lints;
mod moves;
mod spelling;
mod subjects;
