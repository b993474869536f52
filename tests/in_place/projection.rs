//! Borrowing the fields of a pinned struct, and its destructor.

use std::cell::Cell;
use std::fmt::Debug;
use std::marker::PhantomPinned;
use std::pin::{Pin, pin};

use relocate_core::{Emplace, InPlace, init};
use test_support::{Element, SelfRef, ledger};

#[test]
fn each_field_is_borrowed_pinned() {
    #[derive(InPlace)]
    struct Row<T> {
        id: u32,
        value: T,
    }
    let mut row = Box::pin(Row { id: 1, value: SelfRef::unpinned(2) });
    let mut fields = row.as_mut().project();
    *fields.id += 10;
    fields.value.settle();

    let value: Pin<&SelfRef> = row.as_ref().project_ref().value;
    assert_eq!((row.id, value.key()), (11, 2));
    assert!(std::ptr::eq(&*value, &row.value));
}

#[test]
fn every_sort_of_parameter_and_field_survives() {
    #[derive(InPlace)]
    struct Everything<'a, 'b: 'a, I: Iterator, T: ?Sized = u8, const N: usize = 2>(
        &'a &'b str,
        [Option<I::Item>; N],
        Option<Box<Self>>,
        T,
    )
    where
        Self: Send,
        I::Item: Debug;
    #[derive(InPlace)]
    #[allow(dead_code, reason = "safe code cannot make one")]
    struct Unsized(u8, dyn Debug + Send);
    fn _tail(value: Pin<&mut Unsized>) -> Pin<&mut (dyn Debug + Send + 'static)> {
        value.project().1
    }

    let value = pin!(Everything::<std::ops::Range<u8>>(&"text", [Some(1), None], None, 2));
    let fields = value.project();
    assert_eq!((**fields.0, *fields.1, *fields.3), ("text", [Some(1), None], 2));
    assert!(fields.2.is_none());
}

#[test]
fn the_struct_is_unpin_when_its_fields_are() {
    #[derive(InPlace)]
    struct Holder<T>(Box<PhantomPinned>, T);

    let mut holder = Box::emplace(init!(Holder { 0: Box::new(PhantomPinned), 1: 5 }));
    holder.1 += 1;
    assert_eq!(Pin::into_inner(holder).1, 6);
}

#[test]
fn the_pinned_destructor_runs_before_the_fields_are_dropped() {
    #[derive(InPlace)]
    #[in_place(drop = report)]
    struct Reporter<'a, T: Element> {
        last_key: &'a Cell<u32>,
        element: T,
    }
    fn report<T: Element>(this: Pin<&mut Reporter<'_, T>>) {
        let fields = this.project();
        Cell::set(&fields.last_key, fields.element.key());
    }

    let last_key = &Cell::new(0);
    drop(Box::emplace(init!(Reporter { last_key, element <- SelfRef::new(9) })));
    assert_eq!(last_key.get(), 9);
    ledger::assert_all_dropped();
}

#[no_implicit_prelude]
#[expect(dead_code, non_upper_case_globals, reason = "named like generated code's own")]
mod hostile {
    use ::relocate_core as renamed;

    struct Pin;
    struct Unpin;
    struct Drop;
    mod core {}
    const this: () = ();

    #[derive(renamed::InPlace)]
    #[in_place(crate = self::renamed)]
    pub(super) struct r#Hostile {
        pub(super) r#fn: u8,
        private: Pin,
    }

    pub(super) fn new() -> impl renamed::Init<Hostile> {
        const slot: () = ();
        renamed::init!(Hostile { r#fn: 1, private: Pin })
    }
}

#[test]
fn generated_code_needs_nothing_from_the_callers_scope() {
    assert_eq!(*Box::emplace(hostile::new()).as_mut().project().r#fn, 1);
}
