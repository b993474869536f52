//! The standard types, and one class for each rule.

use std::panic;

use cpp_kinds::{Listed, Subject, build, digest, ffi, subject, toolchain};
use relocate_core::Kind::{self, Custom, FixUp, Trivial};
use relocate_core::testing;
use relocate_cpp::{CppMove, Inline};

use crate::twins::compare;

/// The first for libstdc++, and the second for libc++. Nothing is known of any other library.
fn by_library(gnu: Kind, llvm: Kind) -> Kind {
    match toolchain().split(' ').nth(1) {
        Some("libstdc++") => gnu,
        Some("libc++") => llvm,
        _ => Custom,
    }
}

fn known(kind: Kind) -> Kind {
    by_library(kind, kind)
}

fn string() -> Kind {
    by_library(FixUp, if toolchain().ends_with("annotated") { Custom } else { Trivial })
}

fn by_compiler(gcc: Kind, clang: Kind) -> Kind {
    if toolchain().starts_with("gcc") { gcc } else { clang }
}

fn check<T: Listed + CppMove>(subject: &Subject, expected: Kind) {
    let (kind, _) = subject.relocation.expect("it is movable");
    assert_eq!(kind, expected, "{}", subject.report);
    compare(subject).unwrap();
    // SAFETY: the subjects take no lock but the allocator's.
    unsafe { testing::check_isolated(build::<T>, digest) };
}

macro_rules! kinds {
    ($($test:ident: $class:ident is $kind:expr;)*) => {$(
        #[test]
        fn $test() {
            check::<ffi::$class>(&subject!(ffi::$class), $kind);
        }
    )*};
}

kinds! {
    wide_string: WideString is string();
    string_16: String16 is string();
    string_32: String32 is string();
    vector_of_bits: Bits is known(Trivial);
    deque: Deque is known(Trivial);
    forward_list: ForwardList is known(Trivial);
    list: List is known(FixUp);
    map: Map is known(FixUp);
    multimap: MultiMap is known(FixUp);
    set: Set is known(FixUp);
    multiset: MultiSet is known(FixUp);
    unordered_map: HashMap is known(FixUp);
    unordered_multimap: HashMultiMap is known(FixUp);
    unordered_set: HashSet is known(FixUp);
    unordered_multiset: HashMultiSet is known(FixUp);
    unordered_set_without_hashes: UncachedHashSet is by_library(Custom, FixUp);
    pair: Pair is string().max(FixUp);
    tuple: Tuple is string().max(FixUp);
    array: Array is string();
    optional_of_trivial: OptionalVector is known(Trivial);
    optional_of_repaired: OptionalList is known(FixUp);
    variant_of_trivial: VariantOfTrivial is known(Trivial);
    variant_of_repaired: Variant is string().max(FixUp);

    private_members: Plain is known(Trivial);
    private_base_and_repairs: Record is string().max(FixUp);
    defaulted_in_the_class: Defaulted is by_compiler(known(Trivial), Custom);
    packed: Packed is string();
    rust_members: HoldsRust is Trivial;
    trivial_abi: TrivialAbi is by_compiler(Custom, Trivial);
    warranted_member: HoldsWarranted is Trivial;

    written: Written is Custom;
    written_in_a_member: HoldsWritten is Custom;
    written_in_an_optional: OptionalWritten is Custom;
    written_in_a_variant: VariantWritten is Custom;
    written_in_a_tuple: TupleWritten is Custom;
    written_and_hidden: HiddenWritten is Custom;
    hijacked: Hijacked is Custom;
    hijacked_in_another_file: HijackedElsewhere is Custom;
    const_member: CopiedMember is Custom;
    repair_in_a_virtual_base: VirtualString is Custom;
    own_allocator: OwnAllocator is Custom;
    comparator_that_needs_repair: OwnComparator is Custom;
    specialization: Specialized is Custom;
}

#[test]
fn a_report_names_what_decided() {
    if toolchain() != "gcc libstdc++" {
        return assert!(Inline::<ffi::Written>::REPORT.starts_with("`bound::Written` is Custom: "));
    }
    let reasons = [
        (
            subject!(ffi::Plain),
            "Trivial: it follows the rule of zero, and a byte copy moves each part",
        ),
        (
            subject!(ffi::Record),
            "FixUp: in its member `unit`, `std::basic_string` points into itself while it is short",
        ),
        (subject!(ffi::Written), "Custom: it has a user-written move constructor"),
        (
            subject!(ffi::HoldsWritten),
            "Custom: in its member `inner.written`, `Written` has a user-written move constructor",
        ),
        (
            subject!(ffi::Hijacked),
            "Custom: it has a template or unusual constructor that can take a move",
        ),
        (
            subject!(ffi::OwnAllocator),
            "Custom: it has an allocator other than the library's `std::allocator`",
        ),
        (
            subject!(ffi::UncachedHashSet),
            "Custom: it stores no hashes, so a repair would have to hash",
        ),
        (subject!(ffi::ManyStrings), "needs more than 256 repairs"),
        (subject!(ffi::VirtualString), "and cannot be repaired in a virtual base"),
        (
            subject!(ffi::Immovable),
            "immovable: it has no constructor to move or copy it by, or the bridge calls it immovable",
        ),
    ];
    for (subject, reason) in reasons {
        assert!(subject.report.ends_with(reason), "{}", subject.report);
    }
}

#[test]
fn a_demand_fails_with_the_report() {
    const _: () = Inline::<ffi::Warranted>::require(Trivial);
    const _: () = Inline::<ffi::Warranted>::require(FixUp);
    const _: () = Inline::<ffi::Written>::require(Custom);

    let message =
        |demand: fn()| *panic::catch_unwind(demand).unwrap_err().downcast::<String>().unwrap();
    assert_eq!(message(|| Inline::<ffi::Written>::require(FixUp)), Inline::<ffi::Written>::REPORT);
    assert_eq!(message(|| Inline::<ffi::List>::require(Trivial)), Inline::<ffi::List>::REPORT);
    assert_eq!(
        message(|| Inline::<ffi::Immovable>::require(Custom)),
        Inline::<ffi::Immovable>::REPORT
    );
}
