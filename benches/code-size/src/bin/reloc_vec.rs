//! The baseline, and 100 more element types in `RelocVec`.

use code_size::instantiate;
use relocate_containers::RelocVec;

fn main() {
    instantiate!(Vec, one);
    instantiate!(RelocVec, one);
    instantiate!(RelocVec, hundred);
}
