use relocate_containers::SmallBox;

fn main() {
    let _: SmallBox<dyn FnMut(&mut u8), 8> = SmallBox::new(|_| {});
}
