//! `Box::emplace`, `Rc::emplace` and `Arc::emplace`.

macro_rules! pointers {
    ($($name:ident $pointer:path),*) => {$(
        mod $name {
            use relocate_core::{Emplace, init};
            use test_support::{Element, Empty, Node, for_each_element, ledger};
            use $pointer as Pointer;

            use crate::init::{each_outcome, in_three_steps};

            fn a_failure_or_a_panic_loses_nothing<T: Element>() {
                each_outcome(|failing| {
                    Pointer::try_emplace(in_three_steps::<T>(failing)).map(|element| element.key())
                });
            }
            for_each_element!(a_failure_or_a_panic_loses_nothing);

            #[test]
            fn values_are_built_once_and_never_relocated() {
                let counts = ledger::count(|| {
                    let nodes: Vec<_> = (0..20).map(|key| Pointer::emplace(Node::new(key))).collect();
                    assert!(nodes.iter().map(|node| node.key()).eq(0..20));
                    assert_eq!(Pointer::emplace(Empty::new(0)).key(), 0);
                });
                assert_eq!(counts, ledger::Counts { built: 21, relocated: 0, dropped: 21 });
            }

            #[test]
            fn a_value_larger_than_the_stack_never_visits_it() {
                const LEN: usize = 16 << 20;
                // SAFETY: the closure fills the whole slot.
                let ones = unsafe {
                    init::from_raw(|slot: *mut [u8; LEN]| {
                        slot.write_bytes(1, 1);
                        Ok(())
                    })
                };
                assert_eq!(Pointer::emplace(ones)[LEN - 1], 1);
            }
        }
    )*};
}

pointers!(boxed std::boxed::Box, rc std::rc::Rc, arc std::sync::Arc);
