//! The bridge to the test subjects, which `subjects.h` describes.
#![allow(missing_docs, clippy::missing_safety_doc)]

#[cxx::bridge(namespace = "subjects")]
pub mod ffi {
    #[derive(Debug, PartialEq)]
    struct Point {
        x: i32,
        y: i32,
    }

    enum Color {
        Red,
        Blue,
    }

    unsafe extern "C++" {
        include!("cpp-subjects/src/subjects.h");

        type Tracked;
        fn id(self: &Tracked) -> i32;
        fn set_id(self: Pin<&mut Tracked>, id: i32);
        fn count_visit(self: &Tracked) -> u32;

        type Wide;
        fn id(self: &Wide) -> i32;
        type Copied;
        fn id(self: &Copied) -> i32;
        type Uncopied;
        fn set_id(self: Pin<&mut Uncopied>, id: i32);
        type Handle;
        fn id(self: &Handle) -> i32;
        type Owner;
        fn id(self: &Owner) -> i32;
        type Lock;
        fn id(self: &Lock) -> i32;
        type Shape;
        fn corners(self: &Shape) -> i32;
        type Square;
        fn as_shape(self: &Square) -> &Shape;
        type Ticket;
        fn describe(self: &Ticket) -> String;
        type Arguments;
        fn describe(self: &Arguments) -> &CxxString;

        type NamedHandle;
        type Foreign;
        type Empty;
        type Stream;
        type Name;
        type List;
        type Function;
        type Shared;
        type Unique;

        fn live() -> usize;
        fn take_log() -> String;
        fn library() -> &'static str;

        fn unique_tracked(id: i32) -> UniquePtr<Tracked>;
        fn shared_tracked(id: i32) -> SharedPtr<Tracked>;
        fn unique_shape(square: bool) -> UniquePtr<Shape>;
        fn offset_by(offset: i32, tracked: bool) -> UniquePtr<Function>;

        fn name_id(name: &Name) -> i32;
        fn call(function: &Function, argument: i32) -> i32;
        fn shared_id(shared: &Shared) -> i32;
        #[cxx_name = "shared_id"]
        fn shared_ptr_id(shared: &SharedPtr<Tracked>) -> i32;
        fn unique_id(unique: &Unique) -> i32;
        #[cxx_name = "unique_id"]
        fn unique_ptr_id(unique: &UniquePtr<Tracked>) -> i32;
        fn push_back(list: Pin<&mut List>, value: i32);
        fn there_and_back(list: &List) -> Vec<i32>;
        unsafe fn join(first: *const CxxString, count: usize) -> String;
        unsafe fn reverse(first: *mut CxxString, count: usize);
        fn ids(vector: &CxxVector<Tracked>) -> Vec<i32>;
    }

    impl CxxVector<Copied> {}
    impl CxxVector<Uncopied> {}
    impl CxxVector<Point> {}
    impl WeakPtr<Tracked> {}
}

// SAFETY: it has no state.
unsafe impl Send for ffi::Empty {}

relocate_cpp::include_bindings!("subjects");

/// The ids that make a `Tracked` throw.
pub mod throws {
    pub const IN_NEW: i32 = -1;
    pub const AN_INT: i32 = -2;
    pub const IN_LATIN_1: i32 = -3;
    pub const IN_COPY: i32 = -4;
    pub const IN_MOVE: i32 = -5;
    pub const IN_DROP: i32 = -6;
}
