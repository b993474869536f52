use core::convert::Infallible;

/// An error type that can stand for `E`: `E` itself, or [`Infallible`].
///
/// `From` cannot say this, since `E: From<Infallible>` does not hold for every `E`. `How` only
/// keeps the two impls apart; the compiler infers it. Where both fit, `init!` lets an integer
/// literal fall back to `i32`.
#[diagnostic::on_unimplemented(
    message = "this constructor fails with `{Self}`, but the error type here is `{E}`",
    note = "convert the constructor's error with `.map_err(…)`"
)]
pub trait Widen<E, How> {
    /// Converts the error.
    fn widen(self) -> E;
}

impl<E> Widen<E, u8> for E {
    #[inline]
    fn widen(self) -> E {
        self
    }
}

impl<E> Widen<E, i32> for Infallible {
    #[inline]
    fn widen(self) -> E {
        match self {}
    }
}
