use relocate_containers::{SmallBox, unsize};

fn may_be_pinned(closure: impl FnOnce() + 'static) {
    SmallBox::<dyn FnOnce(), 8>::boxed(closure, unsize!(FnOnce));
}

fn main() {}
