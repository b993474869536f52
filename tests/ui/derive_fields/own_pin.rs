use core::marker::{PhantomData, PhantomPinned};
use relocate_core::Relocatable;

type Anchor = PhantomPinned;

#[derive(Relocatable)]
struct Plain {
    _pin: PhantomPinned,
}

#[derive(Relocatable)]
struct Aliased {
    _pin: Anchor,
}

#[derive(Relocatable)]
struct InPhantomData {
    _pin: PhantomData<Anchor>,
}

#[derive(Relocatable)]
struct WithParameter<T> {
    _pin: PhantomData<(T, PhantomPinned)>,
}

fn main() {}
