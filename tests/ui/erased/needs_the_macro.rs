use std::fmt::Debug;

use relocate_containers::SmallBox;

fn main() {
    SmallBox::<dyn Debug, 8>::new(1u8);
}
