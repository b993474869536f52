use relocate_containers::SmallBox;

fn call(mut keeps: SmallBox<dyn FnMut(&'static str), 8>, short: &str) {
    keeps.call_mut((short,));
}

fn main() {}
