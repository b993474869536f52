//! What must compile. `tests/ui/erased` holds what must not.
#![forbid(unsafe_code)]

use std::any::Any;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::thread;

use relocate_containers::{ErasedVec, FixedBox, SmallBox, TypeInfo, unsize};
use relocate_core::{Kind, Relocatable, TriviallyRelocatable};

#[test]
fn sizes_and_kinds() {
    fn trivial<T: TriviallyRelocatable + Unpin>() {}
    trivial::<SmallBox<dyn Future<Output = ()>, 8>>();
    trivial::<ErasedVec<dyn Any>>();
    assert_eq!(FixedBox::<dyn Any, 8>::KIND, Kind::Custom);

    assert_eq!(size_of::<SmallBox<dyn Any, 24>>(), 32);
    assert_eq!(size_of::<Option<SmallBox<dyn Any, 24>>>(), 32);
    assert_eq!(size_of::<FixedBox<dyn Any, 48>>(), 64);
}

#[test]
fn auto_traits_follow_the_trait_object() {
    fn all<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    all::<SmallBox<dyn Debug + Send + Sync + UnwindSafe + RefUnwindSafe, 8>>();
    all::<FixedBox<dyn Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe, 8>>();
    all::<TypeInfo>();

    let small = SmallBox::<dyn FnOnce() -> usize + Send, 24>::new(|| 1);
    let fixed = FixedBox::<dyn Fn() -> usize + Send, 8>::new(|| 2);
    let mut column = ErasedVec::of::<u8>();
    column.push(3u8).unwrap();
    let sum = thread::spawn(move || small.call_once(()) + fixed() + column.len());
    assert_eq!(sum.join().unwrap(), 4);
}

#[test]
fn the_boxes_borrow_and_are_covariant() {
    type Small<'a> = SmallBox<dyn Display + 'a, 16>;
    type Fixed<'a> = FixedBox<dyn Display + 'a, 16>;
    fn shorten<'a>(boxes: (Small<'static>, Fixed<'static>)) -> (Small<'a>, Fixed<'a>) {
        boxes
    }
    fn erase<'a, T: Display + Unpin + 'a>(value: T) -> Small<'a> {
        SmallBox::from_unpin(value, unsize!())
    }

    let local = String::from("c");
    let (small, fixed) = shorten((erase('a'), FixedBox::from_unpin('b', unsize!())));
    assert_eq!(format!("{small}{fixed}{}", erase(&local)), "abc");
}

#[test]
fn the_macro_depends_on_no_name_of_the_caller() {
    #[no_implicit_prelude]
    #[allow(dead_code, non_upper_case_globals)]
    mod bare {
        use ::core::fmt::Debug;
        use ::relocate_containers::SmallBox;

        const null: u8 = 0;
        mod core {}
        struct Table;

        pub(super) fn boxed() -> SmallBox<dyn Debug, 8> {
            SmallBox::from_unpin(1, ::relocate_containers::unsize!())
        }
    }
    assert_eq!(format!("{:?}", bare::boxed()), "1");
}

#[test]
fn a_column_prints_its_type_and_length() {
    assert_eq!(format!("{:?}", ErasedVec::of::<u8>()), r#"ErasedVec { type: "u8", len: 0, .. }"#);
}
