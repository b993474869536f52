use core::marker::PhantomPinned;
use later_macro::replace_with;
use relocate_core::Relocatable;

#[derive(Relocatable)]
#[replace_with(struct AddedField { id: u32, pin: PhantomPinned })]
struct AddedField {
    id: u32,
}

#[derive(Relocatable)]
#[replace_with(enum AddedVariant { Id(u32), Pin(PhantomPinned) })]
enum AddedVariant {
    Id(u32),
}

#[derive(Relocatable)]
#[replace_with(struct ChangedType(PhantomPinned);)]
struct ChangedType(u32);

#[derive(Relocatable)]
#[replace_with(struct WasPointer(PhantomPinned);)]
struct WasPointer(*const u8);

#[derive(Relocatable)]
#[replace_with(#[repr(packed)] struct Packed(u8, u32);)]
struct Packed(u8, u32);

#[derive(Relocatable)]
#[replace_with(struct WasUnion { id: u32, pin: PhantomPinned })]
union WasUnion {
    id: u32,
}

fn main() {}
