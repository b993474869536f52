use relocate_containers::{RelocVec, SmallVec};
use relocate_core::Unpinned;

struct ReadsOnDrop<'a>(&'a String);

impl Drop for ReadsOnDrop<'_> {
    fn drop(&mut self) {
        println!("{}", self.0);
    }
}

fn destructor_reads_an_expired_borrow() {
    let (mut heap, mut small) = (RelocVec::new(), SmallVec::<_, 1>::new());
    let (first, second) = (String::new(), String::new());
    heap.push(Unpinned(ReadsOnDrop(&first)));
    small.push(Unpinned(ReadsOnDrop(&second)));
}

fn take_into_the_same_vector(mut vec: RelocVec<u8>) {
    let first = vec.take(0);
    vec.emplace(first);
}

fn element_outlives_growth(mut vec: RelocVec<u8>) -> u8 {
    let first = vec.get_pin(0).unwrap();
    vec.reserve(100);
    *first
}

fn main() {}
