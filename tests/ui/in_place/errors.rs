use relocate_core::{Emplace, InPlace, init};

#[derive(InPlace)]
struct Pair(u16, f32);

fn ignored() {
    Box::emplace(init!(Pair { 0 <- init::try_from_fn(|| "1".parse::<u16>()), 1: 2.0 }));
}

fn different() {
    let _ = Box::try_emplace(init!(Pair {
        0 <- init::try_from_fn(|| "1".parse::<u16>()),
        1 <- init::try_from_fn(|| "2".parse::<f32>()),
    }));
}

fn main() {}
