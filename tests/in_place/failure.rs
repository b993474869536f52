//! Whatever stops a construction, each field that was built is dropped once, where it was built.

use std::cell::RefCell;
use std::pin::Pin;

use relocate_core::{Emplace, InPlace, Init, init};
use test_support::{Element, Node, Plain, SelfRef, fuse, ledger};

#[derive(InPlace)]
struct Triple<A, B, C>(A, B, C);

struct Noisy<'a>(&'static str, &'a RefCell<Vec<&'static str>>);

impl Drop for Noisy<'_> {
    fn drop(&mut self) {
        self.1.borrow_mut().push(self.0);
    }
}

fn failing<T>() -> impl Init<T, &'static str> {
    init::try_from_fn(|| Err("failed"))
}

#[test]
fn an_error_drops_the_built_fields_last_first_and_not_the_struct() {
    #[derive(InPlace)]
    #[in_place(drop = Self::never)]
    struct Guarded<'a>(Noisy<'a>, Noisy<'a>, u8);
    impl Guarded<'_> {
        fn never(self: Pin<&mut Self>) {
            unreachable!("the struct was never finished");
        }
    }

    let log = RefCell::default();
    let guarded =
        init!(Guarded { 1: Noisy("first", &log), 0: Noisy("second", &log), 2 <- failing() });
    assert_eq!(Box::try_emplace(guarded).err(), Some("failed"));
    assert_eq!(*log.borrow(), ["second", "first"]);
}

#[test]
fn an_error_drops_the_values_and_skips_the_constructors_after_it() {
    let counts = ledger::count(|| {
        let triple =
            init!(Triple { 0 <- failing::<u8>(), 1: Plain::unpinned(1), 2 <- Node::new(2) });
        assert!(Box::try_emplace(triple).is_err());
    });
    assert_eq!((counts.built, counts.dropped), (1, 1));
}

/// Panics at each call into user code in turn, including the destructors that clean up an error.
fn panic_everywhere<I: Init<Node, Plain>>(middle: impl Fn() -> I) {
    let build = || {
        drop(Box::try_emplace(init!(Triple {
            0 <- SelfRef::new(0),
            1: Plain::unpinned(1),
            2 <- init!(Triple { 0 <- Node::new(2), 1 <- middle(), 2: SelfRef::unpinned(3) }),
        })));
    };
    let panics = (0..).take_while(|&call| {
        let panicked = fuse::with_panic_at(call, build).is_none();
        ledger::assert_all_dropped();
        panicked
    });
    assert!(panics.count() >= 8);
}

#[test]
fn a_panic_leaks_nothing() {
    panic_everywhere(|| Node::new(4).map_err(|never| match never {}));
    panic_everywhere(|| init::try_from_fn(|| Err(Plain::unpinned(4))));
}

#[test]
fn leaving_from_an_expression_happens_before_anything_is_built() {
    fn build(early: bool, text: &str) -> Result<Option<u8>, std::num::ParseIntError> {
        let triple = Box::emplace(init!(Triple {
            0 <- SelfRef::new(0),
            1: if early { return Ok(None) } else { 1 },
            2 <- init::value(text.parse()?),
        }));
        Ok(Some(triple.2))
    }
    let counts = ledger::count(|| {
        assert_eq!(build(true, "2"), Ok(None));
        assert!(build(false, "two").is_err());
    });
    assert_eq!(counts.built, 0);
    assert_eq!(build(false, "2"), Ok(Some(2)));
}
