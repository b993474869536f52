//! Copies a field of a type that derives `CloneInit`.

use core::marker::PhantomData;
use core::mem;

use crate::init::{self, from_raw};
use crate::{CloneInit, Init};

/// A field that can be copied in place.
///
/// Every `Clone` type is `CloneInit`, so an `Option` of pinned values cannot be: the impls would
/// overlap. Here `How` keeps them apart.
#[diagnostic::on_unimplemented(
    message = "field type `{Self}` is neither `Clone` nor `CloneInit`",
    label = "no known way to copy this field",
    note = "derive `Clone` for that type, or `CloneInit` if it is pinned"
)]
pub trait CloneField<How>: Sized {
    fn clone_field(&self) -> impl Init<Self>;
}

/// The type copies itself.
pub struct Whole;

/// What the type holds is copied, in the way `How`.
pub struct Inside<How>(PhantomData<How>);

#[diagnostic::do_not_recommend]
impl<T: CloneInit> CloneField<Whole> for T {
    #[inline]
    fn clone_field(&self) -> impl Init<Self> {
        self.clone_init()
    }
}

#[diagnostic::do_not_recommend]
impl<T: CloneField<How>, How> CloneField<Inside<How>> for Option<T> {
    #[inline]
    fn clone_field(&self) -> impl Init<Self> {
        match self {
            Some(value) => init::Either::Left(init::some(value.clone_field())),
            None => init::Either::Right(init::from_fn(|| None)),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<T: CloneField<How>, How, const N: usize> CloneField<Inside<How>> for [T; N] {
    #[inline]
    fn clone_field(&self) -> impl Init<Self> {
        init::array(|index| self[index].clone_field())
    }
}

#[cfg(feature = "alloc")]
#[diagnostic::do_not_recommend]
impl<T: CloneField<How>, How> CloneField<Inside<How>> for core::pin::Pin<alloc::boxed::Box<T>> {
    #[inline]
    fn clone_field(&self) -> impl Init<Self> {
        init::from_fn(|| crate::Emplace::emplace(T::clone_field(self)))
    }
}

/// It is not `Clone`, but may be a `rebase` field.
#[cfg(target_has_atomic = "ptr")]
#[diagnostic::do_not_recommend]
impl<T> CloneField<Inside<Whole>> for core::sync::atomic::AtomicPtr<T> {
    #[inline]
    fn clone_field(&self) -> impl Init<Self> {
        init::from_fn(|| Self::new(self.load(core::sync::atomic::Ordering::Acquire)))
    }
}

/// Covers each tuple from the fields in brackets up to all of them.
macro_rules! tuples {
    ([$($done:tt)*]) => {};
    ([$($done:tt)*] $next:tt $($rest:tt)*) => {
        tuples!(@one $($done)* $next);
        tuples!([$($done)* $next] $($rest)*);
    };
    (@one $(($part:ident $how:ident $index:tt))*) => {
        #[diagnostic::do_not_recommend]
        impl<$($part: CloneField<$how>, $how),*> CloneField<Inside<($($how,)*)>> for ($($part,)*) {
            #[inline]
            fn clone_field(&self) -> impl Init<Self> {
                // SAFETY: each field of the slot is built once, and is guarded until all are.
                unsafe {
                    from_raw(|slot: *mut Self| {
                        mem::forget(($(copy_into(&self.$index, &raw mut (*slot).$index),)*));
                        Ok(())
                    })
                }
            }
        }
    };
}

tuples!([] (A HA 0) (B HB 1) (C HC 2) (D HD 3) (E HE 4) (F HF 5) (G HG 6) (H HH 7) (I HI 8)
    (J HJ 9) (K HK 10) (L HL 11));

/// Returns a guard that drops the copy.
///
/// # Safety
///
/// As for [`Init::init`].
#[inline]
pub(super) unsafe fn copy_into<F: CloneField<How>, How>(
    field: &F,
    place: *mut F,
) -> init::DropInPlace<F> {
    // SAFETY: the place is vacant, and the guard or our caller drops the copy there.
    let Ok(()) = unsafe { field.clone_field().init(place) };
    init::DropInPlace(place)
}
