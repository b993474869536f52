use cpp_kinds::{ffi, random, subject, toolchain};
use relocate_core::Kind::{Custom, FixUp, Trivial};

use crate::twins::compare;

#[test]
fn relocating_by_the_deduced_kind_matches_moving_in_cpp() {
    let faults: Vec<_> = random().iter().filter_map(|subject| compare(subject).err()).collect();
    assert!(faults.is_empty(), "{faults:#?}");

    let kinds = || random().iter().map(|subject| subject.relocation.map(|(kind, _)| kind));
    let counts = [Some(Trivial), Some(FixUp), Some(Custom), None]
        .map(|kind| kinds().filter(|&found| found == kind).count());
    println!("{}: {counts:?} are Trivial, FixUp, Custom and immovable", toolchain());
    // Otherwise the comparison has little to say.
    let enough = |count: &usize| count * 16 >= random().len();
    assert!(counts[..3].iter().all(enough) || toolchain().contains("unknown"), "{counts:?}");
}

#[test]
fn the_comparison_catches_a_wrong_kind() {
    assert!(
        compare(&subject!(ffi::WarrantedWrongly)).unwrap_err().contains("differs after a move")
    );
    assert!(compare(&subject!(ffi::WarrantedToSkipCode)).unwrap_err().contains("the user's code"));
}
