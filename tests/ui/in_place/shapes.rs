use relocate_core::InPlace;

#[derive(InPlace)]
union Union {
    only: u8,
}

#[derive(InPlace)]
#[repr(C, packed(2))]
struct Packed(u8, u32);

fn main() {}
