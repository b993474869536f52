//! Classes whose kinds are deduced.

#[relocate_cpp::bridge(namespace = "deduced")]
pub mod ffi {
    unsafe extern "C++" {
        include!("cpp-objects/src/deduced.h");

        #[by_value]
        type Item;
        #[constructor]
        fn new(id: u64, tags: usize) -> Item;
        fn weight(self: &Item) -> u64;
        fn compare(self: &Item, other: &Item) -> i32;

        fn push_item(items: Pin<&mut CxxVector<Item>>, id: u64);
        unsafe fn insert_erase_item(items: Pin<&mut CxxVector<Item>>, index: usize);
        fn sort_items(items: Pin<&mut CxxVector<Item>>);
        fn build_scan_drop(len: u64, tags: usize) -> u64;

        #[by_value]
        type Map;
        fn make_map(id: u64) -> Map;
        fn boxed_map(id: u64) -> UniquePtr<Map>;
        fn map_weight(map: &Map) -> u64;

        #[by_value]
        type Deque;
        fn make_deque(id: u64) -> Deque;
        fn boxed_deque(id: u64) -> UniquePtr<Deque>;
        fn deque_weight(deque: &Deque) -> u64;
    }
}
