//! One element type in each vector.

use code_size::instantiate;
use relocate_containers::RelocVec;

fn main() {
    instantiate!(Vec, one);
    instantiate!(RelocVec, one);
}
