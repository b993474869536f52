use std::any::Any;
use std::marker::PhantomPinned;

use relocate_containers::{FixedBox, SmallBox, unsize};
use relocate_core::Relocatable;

#[derive(Relocatable)]
#[relocatable(trivial)]
struct Pool<const CASE: u8>(PhantomPinned);

fn unpin<T: Unpin>() {}

fn escape(mut small: SmallBox<dyn Any, 8>, fixed: FixedBox<dyn Any, 8>) {
    small.downcast_mut::<Pool<0>>();
    let _ = small.downcast::<Pool<1>>();
    let _ = fixed.downcast::<Pool<2>>();
    SmallBox::<dyn Any, 8>::new(Pool::<3>(PhantomPinned));
    FixedBox::<dyn Any, 8>::from_unpin(Pool::<4>(PhantomPinned), unsize!());
    unpin::<FixedBox<dyn Any, 8>>();
}

fn main() {}
