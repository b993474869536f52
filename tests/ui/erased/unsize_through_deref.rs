use relocate_containers::{SmallBox, unsize};

fn main() {
    // A reference to either would coerce, to a place outside the value.
    SmallBox::<str, 24>::from_unpin(String::new(), unsize!());
    SmallBox::<u8, 8>::from_unpin(Box::new(1u8), unsize!());
}
