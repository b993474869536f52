//! The baseline, and 100 more element types in `Vec`.

use code_size::instantiate;
use relocate_containers::RelocVec;

fn main() {
    instantiate!(Vec, one);
    instantiate!(RelocVec, one);
    instantiate!(Vec, hundred);
}
