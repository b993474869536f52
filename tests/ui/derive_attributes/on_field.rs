use relocate_core::Relocatable;

#[derive(Relocatable)]
struct Fields {
    #[relocatable(skip)]
    unknown: u8,
    #[relocatable(trivial)]
    safe: u8,
    #[relocatable(rebase(exclusive))]
    mode: *const u8,
    #[relocatable(rebase = "buf")]
    valued: *const u8,
    #[relocatable(unsafe(fix_up = repair))]
    hook: *const u8,
    #[relocatable(rebase, unsafe(trivial))]
    both: *const u8,
}

fn main() {}
