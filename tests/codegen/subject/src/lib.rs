//! The functions whose compiled form the codegen test reads.
#![allow(missing_docs)]

use std::any::Any;
use std::hint::black_box;
use std::marker::PhantomPinned;

use relocate_containers::{ErasedVec, FixedBox, RelocVec, SmallBox, TypeInfo, unsize};
use relocate_core::{Relocatable, emplace, init};

#[derive(Relocatable)]
#[relocatable(trivial)]
pub struct Trivial {
    pub id: u64,
    pub name: Option<String>,
    pub pin: PhantomPinned,
}

#[derive(Relocatable)]
pub struct FixUp {
    pub buffer: [u8; 24],
    #[relocatable(rebase)]
    pub at: *const u8,
    pub pin: PhantomPinned,
}

#[unsafe(no_mangle)]
pub fn grow_trivial(vec: &mut RelocVec<Trivial>, additional: usize) {
    vec.reserve(additional);
}

#[unsafe(no_mangle)]
pub fn insert_trivial(vec: &mut RelocVec<Trivial>, index: usize, value: Trivial) {
    vec.insert(index, value);
}

#[unsafe(no_mangle)]
pub fn grow_fix_up(vec: &mut RelocVec<FixUp>, additional: usize) {
    vec.reserve(additional);
}

#[unsafe(no_mangle)]
pub fn insert_fix_up(vec: &mut RelocVec<FixUp>, index: usize, value: FixUp) {
    vec.insert(index, value);
}

/// Puts a `T` into each holder that erases its type.
fn erase<T: Relocatable + Any>(make: fn() -> T) {
    let mut column = ErasedVec::<dyn Any>::with_bounds(TypeInfo::of::<T>());
    column.push_boxed(SmallBox::<_, 48>::emplace(init::from_fn(make), unsize!())).unwrap();
    emplace!(let fixed = FixedBox::<dyn Any, 48>::in_place(init::from_fn(make), unsize!()));
    black_box((column, fixed));
}

#[unsafe(no_mangle)]
pub fn erase_trivial(make: fn() -> Trivial) {
    erase(make);
}

#[unsafe(no_mangle)]
pub fn erase_fix_up(make: fn() -> FixUp) {
    erase(make);
}

#[unsafe(no_mangle)]
pub fn erase_custom(make: fn() -> FixedBox<dyn Any, 16>) {
    erase(make);
}
