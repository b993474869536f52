use relocate_core::{emplace, init};

fn main() {
    emplace!(let _one = init::from_raw(|_: *mut u8| Ok(())));
}
