use relocate_containers::SmallBox;

fn into_a_capture(kept: &mut Vec<&str>) {
    SmallBox::<dyn FnMut(u8, &str), 8>::new(|_, text| kept.push(text));
}

fn into_the_result() {
    SmallBox::<dyn FnOnce(u8, &str) -> &'static str, 8>::new(|_, text| text);
}

fn main() {}
