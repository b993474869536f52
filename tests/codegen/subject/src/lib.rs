//! The functions whose compiled form the codegen test reads.
#![allow(missing_docs)]

use std::marker::PhantomPinned;

use relocate_containers::RelocVec;
use relocate_core::Relocatable;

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
