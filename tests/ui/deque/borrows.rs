use relocate_containers::RelocDeque;
use relocate_core::Emplace;

fn take_outlives_its_element(mut deque: RelocDeque<String>) {
    let first = deque.take_front().unwrap();
    deque.clear();
    Box::emplace(first);
}

fn element_outlives_growth(mut deque: RelocDeque<u8>) {
    let first = deque.front_pin().unwrap();
    deque.push_back(1);
    drop(first);
}

fn destructor_outlives_a_borrow() {
    let mut deque = RelocDeque::new();
    let text = String::new();
    deque.push_back(&text);
}

fn main() {}
