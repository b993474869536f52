extern crate self as core;

pub use std::pin;

pub mod marker {
    pub use std::marker::PhantomData;

    pub trait Unpin {}
}

#[derive(relocate_core::InPlace)]
struct Holder(std::marker::PhantomPinned);

impl Unpin for Holder {}

fn main() {}
