//! What the combinators of [`Init`] return.
//!
//! These are structs because a closure's type names what it captures twice, once as a parameter of
//! its function. Debug information would double with each link of a chain.

use core::marker::PhantomData;
use core::mem;
use core::pin::Pin;

use super::{DropInPlace, Init, abandon};

pub(super) struct TryThen<I, F>(pub(super) I, pub(super) F);

// SAFETY: the first constructor fills the slot or leaves it vacant. From then on the guard empties
// it on every way out but `Ok`, so the value is dropped where it was pinned.
unsafe impl<T, E, I, F> Init<T, E> for TryThen<I, F>
where
    I: Init<T, E>,
    F: FnOnce(Pin<&mut T>) -> Result<(), E>,
{
    #[inline]
    unsafe fn init(self, slot: *mut T) -> Result<(), E> {
        // SAFETY: the slot is vacant, and our caller keeps it pinned.
        if let Err(error) = unsafe { self.0.init(slot) } {
            return abandon(self.1, error);
        }
        let guard = DropInPlace(slot);
        // SAFETY: the slot was just filled, and nobody else has it yet.
        if let Err(error) = (self.1)(unsafe { Pin::new_unchecked(&mut *slot) }) {
            return abandon(guard, error);
        }
        mem::forget(guard);
        Ok(())
    }
}

/// A function of its own, so that the closure's type does not name the chain before it.
#[inline]
pub(super) fn never_failing<T, E>(
    step: impl FnOnce(Pin<&mut T>),
) -> impl FnOnce(Pin<&mut T>) -> Result<(), E> {
    |value| {
        step(value);
        Ok(())
    }
}

pub(super) struct MapErr<I, F, From>(I, F, PhantomData<fn(From)>);

impl<I, F, From> MapErr<I, F, From> {
    #[inline]
    pub(super) const fn new(init: I, convert: F) -> Self {
        Self(init, convert, PhantomData)
    }
}

// SAFETY: the slot is vacant by the time the conversion runs. If it does not run, its captures may
// panic as they are dropped, and then the guard empties the slot.
unsafe impl<T, From, To, I, F> Init<T, To> for MapErr<I, F, From>
where
    I: Init<T, From>,
    F: FnOnce(From) -> To,
{
    #[inline]
    unsafe fn init(self, slot: *mut T) -> Result<(), To> {
        // SAFETY: the slot is vacant, and our caller keeps it pinned.
        if let Err(error) = unsafe { self.0.init(slot) } {
            return Err((self.1)(error));
        }
        let guard = DropInPlace(slot);
        drop(self.1);
        mem::forget(guard);
        Ok(())
    }
}
