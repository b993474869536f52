use core::marker::PhantomPinned;
use later_macro::replace_with;
use relocate_core::InPlace;

#[derive(InPlace)]
#[replace_with(struct AddedField(u32, PhantomPinned);)]
struct AddedField(u32);

#[derive(InPlace)]
#[replace_with(struct Boxed(Box<PhantomPinned>);)]
struct Boxed(PhantomPinned);

#[derive(InPlace)]
#[replace_with(#[repr(packed)] struct Packed(u8, u32);)]
struct Packed(u8, u32);

fn main() {}
