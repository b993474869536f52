use relocate_core::{emplace, init, prelude::*};

struct Stuck(core::marker::PhantomPinned);

fn stuck() -> impl Init<Stuck> {
    init::value(Stuck(core::marker::PhantomPinned))
}

fn main() {
    emplace!(let mut local = stuck());
    local.assign(stuck());
    let _ = init::unbox(Box::emplace(stuck()));
    emplace!(let optional = init::some(stuck()));
    let _ = optional.take_pin();
}
