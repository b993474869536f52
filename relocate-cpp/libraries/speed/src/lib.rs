//! Functions that return an object, by value and through the shim that plain `cxx` needs.

#[relocate_cpp::bridge]
pub mod ffi {
    unsafe extern "C++" {
        include!("speed/src/returns.h");

        #[by_value]
        type Json;
        fn number(id: u64) -> Json;
        fn record(id: u64) -> Json;
        fn boxed_number(id: u64) -> UniquePtr<Json>;
        fn boxed_record(id: u64) -> UniquePtr<Json>;
        fn weigh_json(value: &Json) -> u64;

        #[by_value]
        type Matrix;
        fn scaling(id: u64) -> Matrix;
        fn boxed_scaling(id: u64) -> UniquePtr<Matrix>;
        fn weigh_matrix(matrix: &Matrix) -> u64;
    }
}
