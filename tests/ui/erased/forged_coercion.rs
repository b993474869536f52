use std::ptr;

use relocate_containers::SmallBox;
use relocate_containers::erased::{Coercion, Table};

fn main() {
    SmallBox::<String, 24>::from_unpin(0u8, || {
        Coercion::from_table(const { &Table::new(ptr::null_mut(), ptr::null_mut()) })
    });
}
