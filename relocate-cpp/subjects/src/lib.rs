//! The bridge to the test subjects, which `subjects.h` describes.
#![allow(missing_docs, clippy::missing_safety_doc)]

pub mod calls;

#[relocate_cpp::bridge(namespace = "subjects")]
pub mod ffi {
    #[derive(Clone, Debug, PartialEq)]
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

        #[by_value]
        #[derive(CloneInit)]
        type Tracked;
        #[constructor]
        fn new(id: i32) -> Result<Tracked>;
        fn id(self: &Tracked) -> i32;
        fn set_id(self: Pin<&mut Tracked>, id: i32);
        fn count_visit(self: &Tracked) -> u32;

        #[by_value]
        type Wide;
        #[constructor]
        fn new(id: i32) -> Result<Wide>;
        fn id(self: &Wide) -> i32;

        #[derive(CloneInit)]
        #[by_value]
        type Copied;
        #[constructor]
        fn new(id: i32) -> Result<Copied>;
        fn id(self: &Copied) -> i32;

        #[by_value]
        type Uncopied;
        #[constructor]
        fn new(id: i32) -> Result<Uncopied>;
        fn set_id(self: Pin<&mut Uncopied>, id: i32);

        #[by_value]
        type Handle;
        #[constructor]
        fn new(id: i32) -> Result<Handle>;
        fn id(self: &Handle) -> i32;

        #[by_value]
        type NamedHandle;
        #[constructor]
        fn new(id: i32) -> Result<NamedHandle>;

        #[by_value]
        type Foreign;
        #[constructor]
        fn new(id: i32) -> Result<Foreign>;

        #[by_value]
        type Owner;
        #[constructor]
        fn new(id: i32) -> Result<Owner>;
        fn id(self: &Owner) -> i32;

        #[by_value]
        type Lock;
        #[constructor]
        fn new(id: i32) -> Result<Lock>;
        fn id(self: &Lock) -> i32;

        #[by_value]
        #[derive(CloneInit)]
        type Shape;
        #[constructor]
        fn new() -> Result<Shape>;
        fn corners(self: &Shape) -> i32;

        #[by_value]
        type Square;
        #[constructor]
        fn new() -> Result<Square>;
        fn as_shape(self: &Square) -> &Shape;

        #[by_value]
        type Empty;
        #[constructor]
        fn new() -> Result<Empty>;

        #[by_value(immovable)]
        type Stream;
        #[constructor]
        fn new() -> Stream;
        fn is_intact(self: &Stream) -> bool;

        #[by_value]
        type Ticket;
        #[constructor]
        fn new(number: u32, label: &str) -> Result<Ticket>;
        fn describe(self: &Ticket) -> String;

        #[by_value]
        type Name;
        #[constructor]
        fn new(text: &str) -> Result<Name>;

        #[by_value]
        type List;
        #[constructor]
        fn filled(count: usize, value: i32) -> Result<List>;

        #[by_value]
        #[derive(CloneInit)]
        type Function;
        #[constructor]
        fn new(target: extern "C" fn(i32) -> i32) -> Result<Function>;
        #[constructor]
        fn of_rust(target: fn(i32) -> i32) -> Function;

        #[by_value]
        type Shared;
        #[constructor]
        fn new(object: UniquePtr<Tracked>) -> Result<Shared>;

        #[by_value]
        type Unique;
        #[constructor]
        fn new(object: UniquePtr<Tracked>) -> Result<Unique>;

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

    unsafe extern "C++" {
        #[by_value]
        type Arguments;
        fn describe(&self) -> &CxxString;

        #[constructor]
        fn numbers(a: bool, b: i8, c: u64, d: f32, r#type: c_int) -> Result<Self>;
        #[constructor]
        fn texts(view: &str, copy: &str, borrowed: &str, cpp: &CxxString) -> Result<Self>;
        #[constructor]
        fn slices(copy: &[u16], out: &mut [u8], total: &mut usize) -> Result<Self>;
        #[constructor]
        fn owned(text: String, bytes: Vec<u8>, shared: SharedPtr<Tracked>) -> Result<Self>;
        #[constructor]
        fn objects(other: &Self, list: Pin<&mut List>) -> Result<Self>;
        #[constructor]
        fn shared(color: Color, point: Point) -> Result<Self>;
        #[constructor]
        fn copied(object: &Tracked) -> Result<Self>;
        #[constructor]
        unsafe fn raw(text: *const c_char) -> Result<Self>;
    }

    impl CxxVector<Copied> {}
    impl CxxVector<Lock> {}
    impl CxxVector<Owner> {}
    impl CxxVector<Point> {}
    impl CxxVector<Uncopied> {}
    impl CxxVector<Wide> {}
    impl UniquePtr<Wide> {}
    impl WeakPtr<Tracked> {}
}

// SAFETY: it has no state.
unsafe impl Send for ffi::Empty {}

/// The ids that make a `Tracked` throw.
pub mod throws {
    pub const IN_NEW: i32 = -1;
    pub const AN_INT: i32 = -2;
    pub const IN_LATIN_1: i32 = -3;
    pub const IN_COPY: i32 = -4;
    pub const IN_MOVE: i32 = -5;
    pub const IN_DROP: i32 = -6;
}
