use relocate_core::__private::{Fallback, Foreign, Probe, Unknown};
use relocate_core::Relocatable;

struct Stuck(core::marker::PhantomPinned);
struct Decoy;

impl Foreign<Decoy> for Unknown<Stuck> {}
impl Fallback<Decoy> for Probe<Stuck> {}

// The clause would have `Decoy` checked in place of `T`.
#[derive(Relocatable)]
#[relocatable(trivial)]
struct Holder<T>(T)
where
    Unknown<T>: Foreign<Decoy>;

fn main() {}
