use core::marker::PhantomPinned;
use relocate_core::Relocatable;
use test_support::SelfRef;

#[derive(Relocatable)]
struct Concrete(#[relocatable(unpin)] SelfRef);

#[derive(Relocatable)]
struct Generic<T>(#[relocatable(unpin)] Option<T>);

mod foreign {
    pub struct ArrayVec<T, const N: usize>([T; N]);
}

#[derive(Relocatable)]
struct Unmarked<const N: usize>(foreign::ArrayVec<u8, N>);

fn movable<T: Relocatable>() {}

fn main() {
    movable::<Generic<PhantomPinned>>();
    movable::<Unmarked<4>>();
}
