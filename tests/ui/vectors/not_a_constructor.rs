use relocate_containers::RelocVec;
use relocate_core::init;

fn main() {
    let mut ports = RelocVec::<u16>::new();
    ports.emplace(80_u16);
    ports.emplace(init::try_from_fn(|| "80".parse::<u16>()));
}
