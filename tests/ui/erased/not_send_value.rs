use std::any::Any;
use std::rc::Rc;

use relocate_containers::{ErasedVec, RelocVec, SmallBox, TypeInfo, unsize};
use relocate_core::init;

fn main() {
    SmallBox::<dyn Any + Send, 8>::new(Rc::new(1u8));
    SmallBox::<dyn Any + Send, 8>::from_unpin(Rc::new(1u16), unsize!());

    let mut column = ErasedVec::new(TypeInfo::of::<Rc<u32>>());
    let _ = column.push(Rc::new(1u32));
    let _ = column.emplace(init::value(Rc::new(1u64)));
    let _ = column.typed_mut::<Rc<i8>>();
    let _: ErasedVec = RelocVec::from([Rc::new(1i16)]).into();
}
