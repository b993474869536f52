//! What `init!` expands to: a tree of pointers to the fields, and a tree of steps that fill them.
//!
//! The type of the first tree is the expected type of the second, so each value coerces as it
//! would in a struct literal.
//!
//! The shape keeps compile time near linear. In a chain, each link's type would list every field
//! before it. And the trees mention no closure and not the whole's error type: those are inferred
//! last, and the compiler would look at each mention again after every call.

use core::convert::Infallible;
use core::marker::PhantomData;
use core::mem;

use crate::init::{DropInPlace, Init, Widen, abandon};

type Invariant<T> = PhantomData<fn(T) -> T>;

/// A struct `T`, and the function `L` that finds the places `P` of its fields.
pub struct Fieldwise<T, P, L> {
    locate: L,
    types: Invariant<(T, P)>,
}

// Bounds go on the methods. Were the impl not to apply, a trait of the user's could take the call.
impl<T, P, L> Fieldwise<T, P, L> {
    #[inline]
    pub fn of(_literal: impl FnOnce() -> T, locate: L) -> Self
    where
        L: FnOnce(*mut T) -> P,
    {
        Self { locate, types: PhantomData }
    }

    #[inline]
    pub fn finish<S, E, How>(self, plan: Plan<P, S>, _: EveryField, _: How) -> impl Init<T, E>
    where
        L: FnOnce(*mut T) -> P,
        S: Steps<P, E>,
        How: InfallibleByDefault<E>,
    {
        Finished(self, plan.0)
    }
}

/// A struct, since a closure would double the debug information of each `init!` nested in it.
struct Finished<T, P, L, S>(Fieldwise<T, P, L>, S);

// SAFETY: only `finish` makes one, so the places are the slot's fields, which `Build` keeps
// aligned and pinned. The steps fill them all. On any other way out, the guards empty the slot.
unsafe impl<T, P, L: FnOnce(*mut T) -> P, S: Steps<P, E>, E> Init<T, E> for Finished<T, P, L, S> {
    #[inline]
    unsafe fn init(self, slot: *mut T) -> Result<(), E> {
        // SAFETY: the fields of a vacant slot are vacant, and do not overlap.
        unsafe { self.1.run((self.0.locate)(slot)) }.map(mem::forget)
    }
}

/// Carries the macro's promise, so that the user's expressions need not be in an `unsafe` block.
pub struct EveryField(());

impl EveryField {
    /// # Safety
    ///
    /// The [`Fieldwise`] that takes this must locate each field of its struct or variant exactly
    /// once, and nothing else. For a variant, it must also write the tag.
    #[inline]
    #[must_use]
    pub const unsafe fn new() -> Self {
        Self(())
    }
}

/// Has any type, without making the code after it unreachable.
#[must_use]
pub fn never<F>() -> F {
    unreachable!("the struct literal in `init!` is never run")
}

/// The steps `S` for the places `P`.
pub struct Plan<P, S>(S, Invariant<P>);

/// A fork in either tree.
pub struct Pair<A, B>(pub A, pub B);

/// The place and the plan for a field that is not there.
pub const NOWHERE: () = ();
pub const NOTHING: Plan<(), ()> = Plan((), PhantomData);

#[inline]
pub fn join<P, Q, A, B>(first: Plan<P, A>, second: Plan<Q, B>) -> Plan<Pair<P, Q>, Pair<A, B>> {
    Plan(Pair(first.0, second.0), PhantomData)
}

pub struct Write<F>(F);

#[inline]
pub const fn write<F>(value: F) -> Plan<*mut F, Write<F>> {
    Plan(Write(value), PhantomData)
}

pub struct Construct<I, Error, How>(I, Invariant<(Error, How)>);

/// The marker takes on the field's type first, so that an error about `init` can name it. `How` is
/// given as an integer literal: where both impls of [`Widen`] fit, it falls back to `i32`.
#[inline]
pub fn construct<F, I: Init<F, Error>, Error, How>(
    _: Invariant<F>,
    init: I,
    _: How,
) -> Plan<*mut F, Construct<I, Error, How>> {
    Plan(Construct(init, PhantomData), PhantomData)
}

/// Makes an error type `E` that nothing else decides `Infallible`. `Self` is the type of an integer
/// literal, which is `i32` unless only the other impl fits: stable Rust's one default in inference.
pub trait InfallibleByDefault<E> {}
impl InfallibleByDefault<Infallible> for i32 {}
impl<E> InfallibleByDefault<E> for u8 {}

/// Fills the places `P` in order, or fails with an `E`.
///
/// # Safety
///
/// When `run` returns `Ok`, each place must hold a value that `Built` owns. Otherwise, whatever was
/// built must have been dropped in place.
pub unsafe trait Steps<P, E> {
    /// Drops the built fields, last first.
    type Built;

    /// # Safety
    ///
    /// As for [`Init::init`], for each place. They must not overlap.
    unsafe fn run(self, places: P) -> Result<Self::Built, E>;
}

// SAFETY: there is no place.
unsafe impl<E> Steps<(), E> for () {
    type Built = ();

    #[inline]
    unsafe fn run(self, (): ()) -> Result<(), E> {
        Ok(())
    }
}

// SAFETY: what `A` built is guarded while `B` runs, and the result holds both guards.
unsafe impl<P, Q, E, A: Steps<P, E>, B: Steps<Q, E>> Steps<Pair<P, Q>, E> for Pair<A, B> {
    type Built = (B::Built, A::Built);

    #[inline]
    unsafe fn run(self, places: Pair<P, Q>) -> Result<Self::Built, E> {
        // SAFETY: each half gets its own places, which are vacant and apart.
        unsafe {
            match self.0.run(places.0) {
                Ok(first) => match self.1.run(places.1) {
                    Ok(second) => Ok((second, first)),
                    Err(error) => abandon(first, error),
                },
                Err(error) => abandon(self.1, error),
            }
        }
    }
}

// SAFETY: it cannot fail, and guards what it wrote.
unsafe impl<F, E> Steps<*mut F, E> for Write<F> {
    type Built = DropInPlace<F>;

    #[inline]
    unsafe fn run(self, place: *mut F) -> Result<Self::Built, E> {
        // SAFETY: the place is aligned and vacant.
        unsafe { place.write(self.0) };
        Ok(DropInPlace(place))
    }
}

// SAFETY: a constructor that fails leaves nothing, and the field is guarded as soon as it is built.
unsafe impl<F, E, I, Error, How> Steps<*mut F, E> for Construct<I, Error, How>
where
    I: Init<F, Error>,
    Error: Widen<E, How>,
    How: InfallibleByDefault<Error>,
{
    type Built = DropInPlace<F>;

    #[inline]
    unsafe fn run(self, place: *mut F) -> Result<Self::Built, E> {
        // SAFETY: the place is aligned and vacant, and stays pinned.
        unsafe { self.0.init(place) }.map_err(Error::widen)?;
        Ok(DropInPlace(place))
    }
}
