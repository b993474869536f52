use core::marker::PhantomPinned;
use relocate_core::Relocatable;

fn repair(_: &mut Cursor) {}

#[derive(Relocatable)]
#[relocatable(unsafe(fix_up = repair))]
struct Cursor(PhantomPinned);

fn main() {}
