use relocate_core::Rebase;

#[derive(Rebase)]
enum Either {
    Pointer(*const u8),
}

#[derive(Rebase)]
#[repr(packed)]
struct Packed(*const u8);

#[derive(Rebase)]
struct Misspelled(#[rebase(ignore)] u8);

#[derive(Rebase)]
struct Hidden {
    object: *const dyn std::fmt::Debug,
}

fn follows<P: Rebase>() {}

fn main() {
    follows::<Misspelled>();
}
