use relocate_containers::SmallBox;

fn escape(local: u8) -> SmallBox<dyn Fn() -> u8, 8> {
    SmallBox::new(|| local)
}

fn main() {}
