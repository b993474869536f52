//! What `#[derive(Rebase)]` calls.

use core::marker::PhantomData;
use core::num;

use super::Probe;
use crate::{Moved, Rebase};

/// A field that either follows a move, or plainly holds no pointer. Any other could hide one.
#[diagnostic::on_unimplemented(
    message = "field type `{Self}` is neither a number nor a pointer that can be rebased",
    label = "the derive cannot tell whether this points into the parent",
    note = "if it does not, put `#[rebase(skip)]` on the field; if it is a struct of pointers, derive `Rebase` for it too"
)]
pub trait SpanField {
    #[inline]
    fn follow_field(&mut self, _: &Moved, _inclusive: bool) {}
}

#[diagnostic::do_not_recommend]
impl<P: Rebase> SpanField for P {
    #[inline]
    fn follow_field(&mut self, moved: &Moved, inclusive: bool) {
        self.follow(moved, inclusive);
    }
}

macro_rules! holds_no_pointer {
    ($($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl SpanField for $type {}
    )*};
}

holds_no_pointer! {
    (), bool, char, f32, f64, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize,
    num::NonZeroU8, num::NonZeroU16, num::NonZeroU32, num::NonZeroU64, num::NonZeroUsize
}

#[diagnostic::do_not_recommend]
impl<T: ?Sized> SpanField for PhantomData<T> {}

impl<F> Probe<F> {
    #[inline]
    pub fn follow_field(field: &mut F, moved: &Moved, inclusive: bool)
    where
        F: SpanField,
    {
        field.follow_field(moved, inclusive);
    }
}
