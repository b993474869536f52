//! `#[derive(InPlace)]` and `init!` on enums.

use std::cell::Cell;
use std::convert::Infallible;
use std::pin::Pin;

use relocate_core::prelude::*;
use relocate_core::{emplace, init};
use test_support::{Element, Empty, Node, Plain, Task, counter, keys, ledger, panic_message};

use crate::subjects::{failing, for_each_kind, panic_everywhere};

#[derive(InPlace)]
#[in_place(project = Fields, project_ref = SharedFields)]
#[repr(C, u8)]
enum State<T> {
    Idle,
    Head(u8, T),
    Body { left: u64, head: T, r#type: T },
}

for_each_kind!(a_variant_is_built_in_place);
fn a_variant_is_built_in_place<T: Element>() {
    let counts = ledger::count(|| {
        emplace!(let mut head = init!(State::Head { 1 <- T::new(1), 0: 9 }));
        let Fields::Head(mut byte, value) = head.as_mut().project() else { unreachable!() };
        *byte += 1;
        value.touch();
        assert!(matches!(&*head, State::Head(10, value) if value.key() == 1));

        let left = 3;
        emplace!(let body = init!(State::<T>::Body { left, head <- T::new(2), r#type <- T::new(3) }));
        let SharedFields::Body { left, head, r#type } = body.as_ref().project_ref() else {
            unreachable!()
        };
        assert_eq!((*left, keys([&*head, &*r#type])), (3, vec![2, 3]));

        emplace!(let idle = init!(State::<T>::Idle {}));
        assert!(matches!(idle.project(), Fields::Idle));
    });
    assert_eq!(counts.relocated, 0);
}

#[test]
fn a_field_need_not_be_relocatable() {
    emplace!(let mut state = init!(State::Head { 0: 0, 1: counter() }));
    let step = |()| match state.as_mut().project() {
        Fields::Head(_, task) => task.step(),
        _ => unreachable!(),
    };
    assert_eq!([(); 2].map(step), [1, 2]);
}

#[test]
fn a_failure_or_a_panic_drops_each_field_once() {
    let built = || init!(State::Body { left: 1, head <- Node::new(1), r#type <- Node::new(2) });
    assert_eq!(panic_everywhere(|| drop(Box::emplace(built()))), 6);
    let failed =
        || init!(State::Body { left: 1, head <- Node::new(1), r#type <- failing(Node::new(2)) });
    assert_eq!(panic_everywhere(|| assert!(Box::try_emplace(failed()).is_err())), 6);
}

#[test]
fn any_c_layout_is_followed() {
    const BASE: i16 = -7;

    #[derive(InPlace)]
    #[repr(align(128), C)]
    #[repr(i16)]
    enum Tagged<'a, T: Element, const N: usize = 3>
    where
        T: 'a,
    {
        First(&'a T) = BASE,
        #[cfg(any())]
        Absent(u8),
        Parts([u8; N], Option<Box<Self>>),
        Projection {
            wide: u128,
        } = 300,
    }

    #[derive(InPlace)]
    #[repr(C)]
    enum Sparse {
        Never(Infallible),
        Aligned(u8, Empty),
    }

    #[derive(InPlace)]
    #[repr(u8)]
    enum Fieldless {
        Only = 4,
    }

    #[derive(InPlace)]
    enum Void {}

    impl<T: Element> Tagged<'_, T> {
        fn wide(wide: u128) -> impl Init<Self> {
            init!(Self::Projection { wide })
        }
    }

    type Alias<'a> = Tagged<'a, Plain>;
    let plain = Plain::unpinned(1);
    let first = Box::emplace(init!(Alias::First { 0: &plain }));
    assert!(matches!(*first, Tagged::First(found) if found.key() == 1));
    let parts = Box::emplace(init!(Alias::Parts { 0: [2; 3], 1: None }));
    assert!(matches!(*parts, Tagged::Parts([2, 2, 2], None)));
    assert!(matches!(*Box::emplace(Alias::wide(3)), Tagged::Projection { wide: 3 }));

    let sparse = Box::emplace(init!(Sparse::Aligned { 0: 4, 1 <- Empty::new(0) }));
    assert!(matches!(&*sparse, Sparse::Aligned(4, empty) if empty.key() == 0));
    assert!(matches!(*Box::emplace(init!(Fieldless::Only {})), Fieldless::Only));
    let _ = (Sparse::Never, size_of::<Void>());
}

#[test]
fn the_last_segment_may_also_be_a_struct() {
    mod module {
        #[derive(relocate_core::InPlace)]
        pub(super) struct Row(pub(super) u8);
    }
    assert_eq!(Box::emplace(init!(module::Row { 0: 1 })).0, 1);
}

#[test]
fn a_variant_under_the_name_of_another_is_refused() {
    mod renamed {
        pub(super) use super::State::Idle as Head;
    }
    let message = panic_message(|| Box::<State<u8>>::emplace(init!(renamed::Head {})));
    assert!(message.contains("one variant under the name of another"));
}

#[test]
fn the_destructor_is_pinned() {
    #[derive(InPlace)]
    #[in_place(drop = Self::close, project = Closing)]
    #[repr(C)]
    enum Session<'a> {
        Open(&'a Cell<u32>, Node),
    }
    impl Session<'_> {
        fn close(self: Pin<&mut Self>) {
            let Closing::Open(closed, node) = self.project();
            Cell::set(*closed, node.key());
        }
    }
    let closed = Cell::new(0);
    drop(Box::emplace(init!(Session::Open { 0: &closed, 1 <- Node::new(7) })));
    assert_eq!((closed.get(), ledger::live()), (7, 0));
}

#[test]
fn generic_code_may_mention_an_uninhabited_variant() {
    fn note<E>(result: Result<(), E>) -> bool {
        let Err(error) = result else { return false };
        matches!(*Box::emplace(init!(State::Head { 0: 0, 1: error })), State::Head(..))
    }
    assert_eq!([note::<Infallible>(Ok(())), note(Err(1))], [false, true]);
}

#[cfg(all(unix, not(miri)))]
#[test]
fn an_enum_that_a_later_macro_changed_aborts() {
    use std::os::unix::process::ExitStatusExt;
    use std::{env, process};

    #[derive(InPlace)]
    #[later_macro::replace_with(#[repr(C)] enum Swapped { #[allow(dead_code)] Second(u8), First(u8) })]
    #[repr(C)]
    enum Swapped {
        First(u8),
        Second(u8),
    }

    #[derive(InPlace)]
    #[later_macro::replace_with(#[repr(C)] enum Reordered { Only { second: u8, first: u8 } })]
    #[repr(C)]
    enum Reordered {
        Only { first: u8, second: u8 },
    }

    const CASE: &str = "RELOCATE_CHANGED_ENUM";
    match env::var(CASE).as_deref() {
        Ok("variants") => drop(Box::emplace(init!(Swapped::First { 0: 1 }))),
        Ok(_) => drop(Box::emplace(init!(Reordered::Only { first: 1, second: 2 }))),
        Err(_) => {
            for case in ["variants", "fields"] {
                let mut child = process::Command::new(env::current_exe().unwrap());
                let output = child.arg("a_later_macro_changed").env(CASE, case).output().unwrap();
                assert_eq!(output.status.signal(), Some(libc::SIGABRT), "{case}");
            }
        }
    }
}
