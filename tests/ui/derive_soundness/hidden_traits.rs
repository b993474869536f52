use relocate_core::__private::{Fallback, Probe, Unknown};
use relocate_core::Relocatable;

struct Stuck(core::marker::PhantomPinned);
struct Decoy;

impl Fallback<Decoy> for Unknown<Stuck> {}
impl Fallback<Decoy> for Probe<Stuck> {}

// The clause would have `Decoy` checked in place of `T`.
#[derive(Relocatable)]
#[relocatable(trivial)]
struct Holder<T>(T)
where
    Unknown<T>: Fallback<Decoy>;

fn main() {}
