use relocate_containers::SmallBox;

fn escape(local: u8) -> SmallBox<dyn FnMut(&mut u8, u8), 8> {
    SmallBox::new(|total: &mut u8, n| *total = n + local)
}

fn main() {}
