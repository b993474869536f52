use relocate_core::TriviallyRelocatable;
use test_support::SelfRef;

fn trivial<T: TriviallyRelocatable>() {}

fn main() {
    trivial::<Option<SelfRef>>();
}
