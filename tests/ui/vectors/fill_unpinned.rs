//! An inline vector of pinned elements must be pinned before it is filled.

use relocate_containers::prelude::*;
use relocate_containers::{FixedVec, RelocVec, SmallVec};
use test_support::{Element, SelfRef};

fn main() {
    FixedVec::<SelfRef, 2>::new().emplace(SelfRef::new(1));
    SmallVec::<SelfRef, 2>::new().push(SelfRef::unpinned(1));
    RelocVec::new().append(&mut FixedVec::<SelfRef, 2>::new());
}
