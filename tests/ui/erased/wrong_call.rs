use relocate_containers::SmallBox;

fn no_tuple(mut f: SmallBox<dyn FnMut(u8), 8>) {
    f.call_mut(1);
}

fn only_once(mut f: SmallBox<dyn FnOnce(&u8, u8), 8>) {
    f.call_mut((&1, 2));
}

fn shared_for_mutable(f: SmallBox<dyn FnOnce(&mut u8, u8), 8>) {
    f.call_once((&1, 2));
}

fn main() {}
