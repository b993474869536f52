//! `#[derive(Relocatable)]`: the kinds that it works out, and the moves that it generates.

mod kinds;
mod moves;
mod subjects;
