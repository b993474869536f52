//! C++ objects to store, and the ways in which a `cxx` user stores them today.
#![allow(missing_docs, clippy::missing_safety_doc)]

pub mod deduced;

#[relocate_cpp::bridge]
pub mod ffi {
    unsafe extern "C++" {
        include!("cpp-objects/src/objects.h");

        // A pointer and length, because reading a `rust::Slice` costs C++ two more calls.
        unsafe fn boxed_string(data: *const u8, len: usize) -> UniquePtr<CxxString>;
        unsafe fn push_string(to: Pin<&mut CxxVector<CxxString>>, data: *const u8, len: usize);

        #[by_value]
        #[derive(CloneInit)]
        type Shared;
        fn boxed_shared(id: u64) -> UniquePtr<Shared>;
        fn shared_id(shared: &Shared) -> u64;
        #[cxx_name = "boxed_copy"]
        fn copy_shared(shared: &Shared) -> UniquePtr<Shared>;
        #[cxx_name = "insert_erase"]
        unsafe fn insert_erase_shared(items: Pin<&mut CxxVector<Shared>>, at: usize, item: &Shared);
        #[cxx_name = "rotate_left"]
        unsafe fn rotate_shared(items: Pin<&mut CxxVector<Shared>>, mid: usize);
        #[cxx_name = "append"]
        fn append_shared(to: Pin<&mut CxxVector<Shared>>, from: Pin<&mut CxxVector<Shared>>);

        #[by_value]
        #[derive(CloneInit)]
        type Record;
        fn boxed_record(id: u64) -> UniquePtr<Record>;
        fn record_id(record: &Record) -> u64;
        #[cxx_name = "boxed_copy"]
        fn copy_record(record: &Record) -> UniquePtr<Record>;
        #[cxx_name = "insert_erase"]
        unsafe fn insert_erase_record(items: Pin<&mut CxxVector<Record>>, at: usize, item: &Record);
        #[cxx_name = "rotate_left"]
        unsafe fn rotate_record(items: Pin<&mut CxxVector<Record>>, mid: usize);
        #[cxx_name = "append"]
        fn append_record(to: Pin<&mut CxxVector<Record>>, from: Pin<&mut CxxVector<Record>>);
    }
}
