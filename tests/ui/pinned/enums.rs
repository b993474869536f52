use core::marker::PhantomPinned;
use core::pin::Pin;
use relocate_core::{Emplace, InPlace, init};

#[derive(InPlace)]
enum NoLayout {
    One(u8),
}

#[derive(InPlace)]
#[repr(u8)]
enum OnlyTag {
    One(u8),
}

#[derive(InPlace)]
#[in_place(drop = Self::close, parts = Parts)]
#[repr(C)]
enum Closing {
    One(u8),
}

impl Closing {
    fn close(self: Pin<&mut Self>) {}
}

#[derive(InPlace)]
#[repr(C)]
enum State {
    Idle,
    Body { left: u8, pin: PhantomPinned },
}

impl Unpin for State {}

fn main() {
    Box::emplace(init!(State::Body { left: 1 }));
    use State::Idle;
    Box::emplace(init!(Idle {}));
}
