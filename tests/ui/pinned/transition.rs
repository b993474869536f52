use core::pin::Pin;
use relocate_core::{init, prelude::*};
use test_support::SelfRef;

#[derive(InPlace, Relocatable)]
#[in_place(parts = Parts)]
#[repr(C)]
enum State {
    Open(SelfRef),
    Both(SelfRef, SelfRef),
    Closed,
}

fn keeps_a_part(state: Pin<&mut State>) {
    let _parts = state.transition(State::Closed, |old, _| old);
}

fn keeps_the_next(state: Pin<&mut State>) {
    let mut kept = None;
    state.transition(State::Closed, |_, next| kept = Some(next));
}

fn takes_twice(state: Pin<&mut State>) {
    state.transition(State::Closed, |old, next| {
        if let Parts::Open(part) = old {
            next.emplace(init!(State::Both { 0 <- part, 1 <- part }));
        }
    });
}

fn unpins(state: Pin<&mut State>) {
    state.transition(State::Closed, |old, _| {
        if let Parts::Open(part) = old {
            drop(part.into_inner());
        }
    });
}

fn main() {}
