extern crate self as core;

#[macro_export]
macro_rules! swallow {
    ($($any:tt)*) => { 0 };
}
pub use crate::swallow as compile_error;

use relocate_core::{Rebase, Relocatable};

#[derive(Relocatable)]
#[relocatable(any_mistake)]
struct Task<F>(F);

#[derive(Rebase)]
#[rebase(any_mistake)]
struct Span(*const u8);

fn main() {}
