use relocate_core::InPlace;

#[derive(InPlace)]
#[in_place(pinned_drop)]
struct Unknown;

#[derive(InPlace)]
#[in_place(drop)]
struct NoPath;

#[derive(InPlace)]
struct OnField(#[in_place(pin)] u8);

#[derive(InPlace)]
#[in_place(drop = close)]
struct Unpinning;

fn close(_: &mut Unpinning) {}

fn main() {}
