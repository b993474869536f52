//! In-place construction: recipes that build a value at its final, pinned address.
//!
//! A self-referential value cannot be returned from `new`, because returning moves it. Return an
//! [`Init`] instead, and run it with [`emplace!`](crate::emplace) on the stack, `Box::emplace` on
//! the heap, or a container's `emplace`.
//!
//! ```
//! use core::cell::Cell;
//! use core::marker::PhantomPinned;
//! use relocate_core::{Init, emplace, init};
//!
//! struct Ring {
//!     next: Cell<*const Ring>,
//!     _pin: PhantomPinned,
//! }
//!
//! impl Ring {
//!     fn new() -> impl Init<Self> {
//!         let unlinked = Self { next: Cell::new(core::ptr::null()), _pin: PhantomPinned };
//!         init::value(unlinked).then(|ring| ring.next.set(&raw const *ring))
//!     }
//! }
//!
//! emplace!(let ring = Ring::new());
//! assert_eq!(ring.next.get(), &raw const *ring);
//! ```

use core::convert::Infallible;
use core::mem;
use core::pin::Pin;

#[cfg(any(feature = "moveit", feature = "pinned-init"))]
mod adapters;
mod fieldwise;
mod guard;
#[cfg(feature = "alloc")]
mod heap;
mod stack;
mod widen;

#[cfg(feature = "moveit")]
pub use adapters::from_moveit;
#[cfg(feature = "pinned-init")]
pub use adapters::{from_pin_init, into_pin_init};
pub(crate) use guard::{DropInPlace, abandon};
#[cfg(feature = "alloc")]
pub use heap::Emplace;
pub use stack::Slot;
pub use widen::Widen;

/// A lazy constructor of a `T` that runs at the value's final, pinned address, and may fail with
/// an `E`. The [module](self) has an example.
///
/// # Safety
///
/// When [`init`](Self::init) returns `Ok`, the slot must hold a valid `T`. When it returns `Err`
/// or unwinds, the slot must hold nothing: whatever was pinned in it has been dropped.
#[must_use = "a constructor does nothing until it is emplaced"]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a constructor of `{T}` with the error type `{E}`",
    label = "expected `impl Init<{T}, {E}>`",
    note = "to emplace a plain value, wrap it in `relocate_core::init::value`",
    note = "a constructor that can fail goes to `try_emplace`"
)]
pub unsafe trait Init<T, E = Infallible>: Sized {
    /// Builds the value in `slot`.
    ///
    /// # Errors
    ///
    /// Returns the constructor's error, and leaves the slot vacant.
    ///
    /// # Safety
    ///
    /// `slot` must be aligned, valid for reads and writes, and vacant. After `Ok` the caller owns
    /// a pinned `T` there, and must drop or relocate it before the memory is reused.
    unsafe fn init(self, slot: *mut T) -> Result<(), E>;

    /// Adds a step that runs on the finished value, at its final address. If the step panics, the
    /// value is dropped in place.
    ///
    /// ```
    /// use relocate_core::{Init, emplace, init};
    ///
    /// emplace!(let total = init::value(40).then(|mut total| *total += 2));
    /// assert_eq!(*total, 42);
    /// ```
    #[inline]
    fn then<F>(self, step: F) -> impl Init<T, E>
    where
        F: FnOnce(Pin<&mut T>),
    {
        followed_by(self, |value| {
            step(value);
            Ok(())
        })
    }

    /// Adds a step that may fail. If it fails or panics, the value is dropped in place.
    ///
    /// `self` must be infallible or have the step's error type; otherwise call
    /// [`map_err`](Self::map_err) first.
    ///
    /// ```
    /// use relocate_core::{Init, init, try_emplace};
    ///
    /// let port = init::value(0).try_then(|port| if *port == 0 { Err("no port") } else { Ok(()) });
    /// try_emplace!(let port = port);
    /// assert_eq!(port, Err("no port"));
    /// ```
    #[inline]
    fn try_then<F, Error, How>(self, step: F) -> impl Init<T, Error>
    where
        F: FnOnce(Pin<&mut T>) -> Result<(), Error>,
        E: Widen<Error, How>,
    {
        followed_by(self.map_err(E::widen), step)
    }

    /// Converts the constructor's error.
    #[inline]
    fn map_err<F, Error>(self, convert: F) -> impl Init<T, Error>
    where
        F: FnOnce(E) -> Error,
    {
        // SAFETY: the slot is vacant by the time `convert` runs. If it does not run, its captures
        // may panic as they are dropped, and then the guard empties the slot.
        unsafe {
            from_raw(move |slot| {
                if let Err(error) = self.init(slot) {
                    return Err(convert(error));
                }
                let guard = DropInPlace(slot);
                drop(convert);
                mem::forget(guard);
                Ok(())
            })
        }
    }
}

/// A constructor that moves `value` into place. The value is not pinned until then.
///
/// ```
/// relocate_core::emplace!(let name = relocate_core::init::value(String::from("Ada")));
/// assert_eq!(*name, "Ada");
/// ```
#[inline]
pub fn value<T>(value: T) -> impl Init<T> {
    from_fn(move || value)
}

/// A constructor that calls `make` only when it runs, and moves the result into place.
///
/// ```
/// relocate_core::emplace!(let zeros = relocate_core::init::from_fn(|| [0u8; 64]));
/// assert_eq!(zeros.len(), 64);
/// ```
#[inline]
pub fn from_fn<T, F: FnOnce() -> T>(make: F) -> impl Init<T> {
    try_from_fn(move || Ok(make()))
}

/// Like [`from_fn`], for a function that may fail.
///
/// ```
/// use relocate_core::{init, try_emplace};
///
/// try_emplace!(let port = init::try_from_fn(|| "http".parse::<u16>()));
/// assert!(port.is_err());
/// ```
#[inline]
pub fn try_from_fn<T, E, F: FnOnce() -> Result<T, E>>(make: F) -> impl Init<T, E> {
    // SAFETY: the slot is written exactly when the closure returns `Ok`.
    unsafe { from_raw(move |slot: *mut T| make().map(|value| slot.write(value))) }
}

/// A constructor that hands the uninitialized slot to `build`, such as a C `*_init` function.
///
/// ```
/// use relocate_core::{Init, emplace, init};
///
/// fn zeroed_page() -> impl Init<[u8; 4096]> {
///     // SAFETY: the closure fills the whole slot, and zeros are valid bytes.
///     unsafe {
///         init::from_raw(|slot: *mut [u8; 4096]| {
///             slot.write_bytes(0, 1);
///             Ok(())
///         })
///     }
/// }
///
/// emplace!(let page = zeroed_page());
/// assert_eq!(page[4095], 0);
/// ```
///
/// # Safety
///
/// `build` must keep the promises of [`Init`]: the slot holds a valid `T` after `Ok`, and nothing
/// after `Err` or a panic. That includes a panic in the destructor of something that it captures,
/// which runs after its body. It may rely on the requirements of [`Init::init`].
#[inline]
pub unsafe fn from_raw<T, E, F: FnOnce(*mut T) -> Result<(), E>>(build: F) -> impl Init<T, E> {
    FromRaw(build)
}

struct FromRaw<F>(F);

// SAFETY: only `from_raw` makes one, and its caller vouches for the closure.
unsafe impl<T, E, F: FnOnce(*mut T) -> Result<(), E>> Init<T, E> for FromRaw<F> {
    #[inline]
    unsafe fn init(self, slot: *mut T) -> Result<(), E> {
        (self.0)(slot)
    }
}

#[inline]
fn followed_by<T, E>(
    first: impl Init<T, E>,
    step: impl FnOnce(Pin<&mut T>) -> Result<(), E>,
) -> impl Init<T, E> {
    // SAFETY: `first` fills the slot or leaves it vacant. From then on the guard empties it on
    // every way out but `Ok`, so the value is dropped where it was pinned.
    unsafe {
        from_raw(move |slot| {
            if let Err(error) = first.init(slot) {
                return abandon(step, error);
            }
            let guard = DropInPlace(slot);
            if let Err(error) = step(Pin::new_unchecked(&mut *slot)) {
                return abandon(guard, error);
            }
            mem::forget(guard);
            Ok(())
        })
    }
}
