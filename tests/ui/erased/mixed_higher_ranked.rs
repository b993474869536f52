use relocate_containers::{FixedBox, SmallBox, unsize};

fn keeps_forever(_: &mut u8, _: &'static str) {}

fn ties_together<'a>(slot: &mut &'a str, text: &'a str) {
    *slot = text;
}

fn small() {
    SmallBox::<dyn FnMut(&mut u8, &str), 8>::new(keeps_forever);
}

fn fixed() {
    FixedBox::<dyn FnOnce(&mut &'static str, &str), 8>::new(ties_together);
}

fn with_the_macro() {
    FixedBox::<dyn FnOnce(&mut u8, &str), 8>::from_unpin(keeps_forever, unsize!(FnOnce));
}

fn main() {}
