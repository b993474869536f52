//! `init!`, and the builder that it expands to.
//!
//! The user's expressions are only arguments to the builder. They run before there is a slot and
//! outside any `unsafe` block or closure, so they can neither reach the slot nor cut the work short.
#![expect(missing_docs, reason = "the builder is reachable only through `__private`")]

use core::convert::Infallible;
use core::marker::PhantomData;
use core::mem;

use super::{DropInPlace, Init, Widen, from_raw, value};
use crate::InPlace;

/// A constructor that builds a struct field by field, at its final address.
///
/// It is written like a struct literal, for a type that derives [`InPlace`]:
///
/// - `field: value`, or just `field`, moves a value in;
/// - `field <- constructor` runs an [`Init`] in the field.
///
/// The expressions are evaluated at once. The constructors run later, in the order written, when
/// the result is emplaced. If one fails or panics, the fields before it are dropped in place, last
/// first. Those that can fail must share one error type.
///
/// ```
/// use relocate_core::{Emplace, InPlace, Init, init};
///
/// #[derive(InPlace)]
/// struct Server {
///     id: u32,
///     buffer: [u8; 4096],
///     port: u16,
/// }
///
/// fn server(id: u32, port: &str) -> impl Init<Server, core::num::ParseIntError> {
///     init!(Server {
///         id,
///         buffer <- init::from_fn(|| [0; 4096]),
///         port <- init::try_from_fn(|| port.parse()),
///     })
/// }
///
/// assert_eq!(Box::try_emplace(server(1, "80"))?.port, 80);
/// assert!(Box::try_emplace(server(2, "http")).is_err());
/// # Ok::<(), core::num::ParseIntError>(())
/// ```
#[macro_export]
macro_rules! init {
    ($($literal:tt)*) => { $crate::__init_type!([] $($literal)*) };
}

/// Collects the type as tokens, since a `path` fragment cannot begin a struct literal. A copy is
/// matched as a path, so that any other expression gets a clear error.
#[doc(hidden)]
#[macro_export]
macro_rules! __init_type {
    (@path [$copy:path] $type:tt $($fields:tt)*) => {
        $crate::__init_fields!($type, [] [] $($fields)*)
    };
    ([$($type:tt)+] { $($fields:tt)* }) => {
        $crate::__init_type!(@path [$($type)+] [$($type)+] $($fields)*)
    };
    ([$($type:tt)*] $next:tt $($rest:tt)+) => { $crate::__init_type!([$($type)* $next] $($rest)+) };
    ($($other:tt)*) => {
        ::core::compile_error!(
            "write a struct literal: `init!(Type { field: value, other <- constructor })`; \
             for a tuple struct, `init!(Type { 0: value, 1 <- constructor })`"
        )
    };
}

/// Takes the type, the fields read so far, the `cfg`s of the next one, and the rest.
#[doc(hidden)]
#[macro_export]
macro_rules! __init_fields {
    ([$($type:tt)*], [$(($($cfg:tt)*) $field:tt $method:ident $value:expr;)*] []) => {
        // The literal never runs. It proves that each field is visible here and is given once.
        $crate::__private::Builder::of(|| {
            $crate::__init_check!([$($type)*] $([$method])*);
            $($type)* { $(#[cfg(all($($cfg)*))] $field: $crate::__private::never(),)* }
        })
        $(
            .field(
                // SAFETY: the builder passes a pointer to room for the struct.
                #[cfg(all($($cfg)*))] |__relocate_slot| unsafe { &raw mut (*__relocate_slot).$field },
                #[cfg(not(all($($cfg)*)))] $crate::__private::Absent::locate,
            )
            .$method(
                #[cfg(all($($cfg)*))] $value,
                #[cfg(not(all($($cfg)*)))] $crate::__private::Absent,
            )
            .widen(0)
        )*
        // SAFETY: the builder was given the fields of the literal.
        .finish(unsafe { $crate::__private::EveryField::new() }, 0)
    };
    ($type:tt, $done:tt [$($cfg:tt)*] #[cfg($next:meta $(,)?)] $($rest:tt)+) => {
        $crate::__init_fields!($type, $done [$($cfg)* $next,] $($rest)+)
    };
    ($type:tt, [$($done:tt)*] [$($cfg:tt)*] $field:tt : $value:expr $(, $($rest:tt)*)?) => {
        $crate::__init_fields!($type, [$($done)* ($($cfg)*) $field value $value;] [] $($($rest)*)?)
    };
    ($type:tt, [$($done:tt)*] [$($cfg:tt)*] $field:tt <- $init:expr $(, $($rest:tt)*)?) => {
        $crate::__init_fields!($type, [$($done)* ($($cfg)*) $field init $init;] [] $($($rest)*)?)
    };
    ($type:tt, [$($done:tt)*] [$($cfg:tt)*] $field:ident $(, $($rest:tt)*)?) => {
        $crate::__init_fields!($type, [$($done)* ($($cfg)*) $field value $field;] [] $($($rest)*)?)
    };
    ($type:tt, $done:tt $cfg:tt $first:tt $($rest:tt)*) => {
        ::core::compile_error!(::core::concat!(
            "at `", ::core::stringify!($first), "`: write each field as `name: value`, \
             `name <- constructor` or `name`, with commas between and no attribute but `cfg`"
        ))
    };
}

/// Anyone can call `__init_fields!`, so it proves here that its literal is one, and that each
/// method is the builder's own.
#[doc(hidden)]
#[macro_export]
macro_rules! __init_check {
    ([$type:path] $([$(value)? $(init)?])*) => {};
}

type Invariant<T> = PhantomData<fn(T) -> T>;

/// The steps `S` that build some fields of a `T`, and may fail with an `E`.
pub struct Builder<T, E, S> {
    steps: S,
    types: Invariant<(T, E)>,
}

impl<T: InPlace, E> Builder<T, E, ()> {
    #[inline]
    pub fn of(_literal: impl FnOnce() -> T) -> Self {
        Self { steps: (), types: PhantomData }
    }
}

// Bounds go on the methods. Were an impl not to apply, a trait of the user's could take the call.
impl<T, E, S> Builder<T, E, S> {
    /// A call of its own, so that the field's type is known in time to coerce the value.
    #[inline]
    pub fn field<F, L: FnOnce(*mut T) -> *mut F>(self, locate: L) -> Field<Self, L, F> {
        Field { builder: self, locate, field: PhantomData }
    }

    #[inline]
    pub fn finish<How>(self, _: EveryField, _: How) -> impl Init<T, E>
    where
        S: Steps<T, E>,
        How: InfallibleByDefault<E>,
    {
        // SAFETY: the steps build each field once, and `InPlace` keeps them pinned. On any other
        // way out, the guards empty the slot.
        unsafe { from_raw(move |slot| self.steps.run(slot).map(mem::forget)) }
    }
}

/// A builder that waits for the contents of a field of type `F`.
pub struct Field<B, L, F> {
    builder: B,
    locate: L,
    field: Invariant<F>,
}

impl<B, L, F> Field<B, L, F> {
    #[inline]
    pub fn value(self, contents: F) -> Filled<B, L, F, Value<F>, Infallible> {
        self.init(Value(contents))
    }

    #[inline]
    pub fn init<I: Init<F, Error>, Error>(self, init: I) -> Filled<B, L, F, I, Error> {
        Filled { field: self, init, error: PhantomData }
    }
}

/// [`value`] under a name. An `impl Init` would capture the builder's type, and so double the size
/// of that type with each field.
pub struct Value<F>(F);

// SAFETY: it forwards to another constructor.
#[diagnostic::do_not_recommend]
unsafe impl<F> Init<F> for Value<F> {
    #[inline]
    unsafe fn init(self, slot: *mut F) -> Result<(), Infallible> {
        // SAFETY: the caller's promise.
        unsafe { value(self.0).init(slot) }
    }
}

/// A builder whose last constructor still has an error type of its own.
pub struct Filled<B, L, F, I, Error> {
    field: Field<B, L, F>,
    init: I,
    error: PhantomData<fn() -> Error>,
}

impl<T, E, S, L, F, I, Error> Filled<Builder<T, E, S>, L, F, I, Error> {
    /// Takes an integer literal. Where both impls of [`Widen`] fit, it falls back to `i32`.
    #[inline]
    pub fn widen<How>(self, _: How) -> Builder<T, E, Step<S, L, I, Error, E>>
    where
        Error: Widen<E, How>,
        How: InfallibleByDefault<Error>,
    {
        let Field { builder, locate, .. } = self.field;
        let steps = Step { before: builder.steps, locate, init: self.init, widen: Error::widen };
        Builder { steps, types: PhantomData }
    }
}

/// Makes an error type `E` that nothing else decides `Infallible`. `Self` is the type of an integer
/// literal, which is `i32` unless only the other impl fits: stable Rust's one default in inference.
pub trait InfallibleByDefault<E> {}
impl InfallibleByDefault<Infallible> for i32 {}
impl<E> InfallibleByDefault<E> for u8 {}

/// # Safety
///
/// After `run`, what was built must be owned by `Built`, and have been dropped in place otherwise.
pub unsafe trait Steps<T, E> {
    /// Drops the built fields, last first.
    type Built;

    /// # Safety
    ///
    /// As for [`Init::init`], and the steps must locate distinct fields of the slot.
    unsafe fn run(self, slot: *mut T) -> Result<Self::Built, E>;
}

// SAFETY: it builds nothing.
unsafe impl<T, E> Steps<T, E> for () {
    type Built = ();

    #[inline]
    unsafe fn run(self, _: *mut T) -> Result<(), E> {
        Ok(())
    }
}

pub struct Step<S, L, I, Error, E> {
    before: S,
    locate: L,
    init: I,
    widen: fn(Error) -> E,
}

/// Fields are dropped in order, so the last one built goes first.
pub struct Built<F, Before> {
    _last: DropInPlace<F>,
    _before: Before,
}

// SAFETY: `before` guards the earlier fields throughout, and this one is guarded once it is built.
unsafe impl<T, E, F, S, L, I, Error> Steps<T, E> for Step<S, L, I, Error, E>
where
    S: Steps<T, E>,
    L: FnOnce(*mut T) -> *mut F,
    I: Init<F, Error>,
{
    type Built = Built<F, S::Built>;

    #[inline]
    unsafe fn run(self, slot: *mut T) -> Result<Self::Built, E> {
        // SAFETY: the caller's promise. The field is aligned because `InPlace` rules out packing.
        unsafe {
            let before = self.before.run(slot)?;
            let field = (self.locate)(slot);
            self.init.init(field).map_err(self.widen)?;
            Ok(Built { _last: DropInPlace(field), _before: before })
        }
    }
}

/// Carries the macro's promise, so that the user's expressions need not be in an `unsafe` block.
pub struct EveryField(());

impl EveryField {
    /// # Safety
    ///
    /// The builder that takes this must locate each field of its struct exactly once, and nothing
    /// else but `Absent`s at the struct's address.
    #[inline]
    #[must_use]
    pub const unsafe fn new() -> Self {
        Self(())
    }
}

/// Stands for the type, the value and the constructor of a field that `cfg` removed.
pub struct Absent;

impl Absent {
    #[inline]
    pub const fn locate<T>(slot: *mut T) -> *mut Self {
        slot.cast()
    }
}

// SAFETY: any aligned place holds an `Absent`.
#[diagnostic::do_not_recommend]
unsafe impl Init<Self> for Absent {
    #[inline]
    unsafe fn init(self, _: *mut Self) -> Result<(), Infallible> {
        Ok(())
    }
}

/// Has any type, without making the code after it unreachable.
#[must_use]
pub fn never<F>() -> F {
    unreachable!("the struct literal in `init!` is never run")
}
