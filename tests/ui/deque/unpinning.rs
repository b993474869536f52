use relocate_containers::RelocDeque;
use test_support::SelfRef;

fn unpin(mut deque: RelocDeque<SelfRef>) {
    deque.pop_front();
    deque.pop_back();
    deque.remove(0);
    deque.drain(..);
    deque.get_mut(0);
    deque.iter_mut();
    deque.as_mut_slices();
    let _ = Vec::from(deque);
}

fn consume(deque: RelocDeque<SelfRef>) {
    for _ in deque {}
}

fn index(mut deque: RelocDeque<SelfRef>) {
    let _: &mut SelfRef = &mut deque[0];
}

fn main() {}
