//! A pinned inline vector gets its methods from the prelude.

use std::pin::pin;

use relocate_containers::FixedVec;

fn main() {
    pin!(FixedVec::<_, 2>::new()).push(async {});
}
