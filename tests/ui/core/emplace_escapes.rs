use relocate_core::{emplace, init};

fn main() {
    let escaped;
    {
        emplace!(let one = init::value(1));
        escaped = one;
    }
    drop(escaped);
}
