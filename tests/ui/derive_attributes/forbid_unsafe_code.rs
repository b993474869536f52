#![forbid(unsafe_code)]

use relocate_core::Relocatable;

#[derive(Relocatable)]
struct Overruled<T>(#[relocatable(unsafe(trivial))] T);

fn main() {}
