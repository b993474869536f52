use relocate_core::{emplace, init};

fn main() {
    emplace!(let _port = init::try_from_fn(|| "80".parse::<u16>()));
}
