use core::marker::PhantomPinned;
use relocate_core::{Moved, Relocatable};

fn hook<T>(_: *mut T, _: &Moved) {}

#[derive(Relocatable)]
#[relocatable(relink = hook)]
struct Untrusted(PhantomPinned);

#[derive(Relocatable)]
#[relocatable(unsafe(fix_up = hook, relink = hook))]
struct Both(PhantomPinned);

#[derive(Relocatable)]
#[relocatable(unsafe(relink = hook))]
#[repr(packed)]
struct Packed(PhantomPinned);

#[derive(Relocatable)]
#[relocatable(unsafe(relink = hook))]
struct NoPin(u8);

struct Stuck(PhantomPinned);

#[derive(Relocatable)]
#[relocatable(unsafe(relink = hook))]
struct StuckField(Stuck, PhantomPinned);

fn main() {}
