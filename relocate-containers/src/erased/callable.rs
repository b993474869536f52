//! The `Fn` family as trait objects. Stable Rust cannot be generic over the number of arguments.

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::{mem, ptr};

use super::for_auto_traits;
use super::unsize::{Builtin, Erases, Table};

/// `dyn FnMut`, in any spelling that [`Erases`] lists. A box of one has `call_mut`.
pub trait DynFnMut: Signature + CallMut {}

/// `dyn FnOnce`, in any spelling that [`Erases`] lists. A box of one has `call_once`.
pub trait DynFnOnce: Signature + CallBoxed {}

/// The signature of a callable trait object.
pub trait Signature {
    /// The arguments, as a tuple.
    type Args;
    /// The result.
    type Output;
}

/// Seals [`DynFnMut`].
pub trait CallMut: Signature {
    /// Spreads the tuple.
    fn call_with(this: &mut Self, args: Self::Args) -> Self::Output;
}

/// Seals [`DynFnOnce`].
pub trait CallBoxed: Signature {
    /// Spreads the tuple.
    #[cfg(feature = "alloc")]
    fn call_with(this: Box<Self>, args: Self::Args) -> Self::Output;
}

/// The real signature of a table's `call_once`. Stable Rust calls a `dyn FnOnce` only in a `Box`,
/// so a closure anywhere else needs this entry. It moves the closure out before anything can panic.
pub(super) type CallOnce<Args, Output> = unsafe fn(closure: *mut u8, args: Args) -> Output;

macro_rules! callable {
    ([$($auto:ident)*] $($arg:ident $Arg:ident)*) => {
        callable!(@erases Fn [$($auto)*] $($Arg)* => |table| table);
        callable!(@erases FnMut [$($auto)*] $($Arg)* => |table| table);
        callable!(@erases FnOnce [$($auto)*] $($Arg)* => |table| {
            let call: CallOnce<($($Arg,)*), R> = |closure, ($($arg,)*)| {
                // SAFETY: whoever calls the entry gives up the closure, which was never pinned.
                unsafe { closure.cast::<F>().read()($($arg),*) }
            };
            // SAFETY: it is turned back before it is called.
            table.with_call_once(unsafe {
                mem::transmute::<CallOnce<($($Arg,)*), R>, unsafe fn()>(call)
            })
        });

        #[doc(hidden)]
        impl<$($Arg,)* R> DynFnMut for dyn (FnMut($($Arg),*) -> R) $(+ $auto)* + '_ {}

        impl<$($Arg,)* R> CallMut for dyn (FnMut($($Arg),*) -> R) $(+ $auto)* + '_ {
            #[inline]
            fn call_with(this: &mut Self, ($($arg,)*): ($($Arg,)*)) -> R {
                this($($arg),*)
            }
        }

        #[doc(hidden)]
        impl<$($Arg,)* R> DynFnOnce for dyn (FnOnce($($Arg),*) -> R) $(+ $auto)* + '_ {}

        impl<$($Arg,)* R> CallBoxed for dyn (FnOnce($($Arg),*) -> R) $(+ $auto)* + '_ {
            #[cfg(feature = "alloc")]
            #[inline]
            fn call_with(this: Box<Self>, ($($arg,)*): ($($Arg,)*)) -> R {
                this($($arg),*)
            }
        }
    };
    (@erases $Fn:ident [$($auto:ident)*] $($Arg:ident)* => |$table:ident| $finish:expr) => {
        impl<$($Arg,)* R> Signature for dyn ($Fn($($Arg),*) -> R) $(+ $auto)* + '_ {
            type Args = ($($Arg,)*);
            type Output = R;
        }

        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<'a, F, $($Arg,)* R> Erases<F> for dyn ($Fn($($Arg),*) -> R) $(+ $auto)* + 'a
        where
            F: ($Fn($($Arg),*) -> R) $(+ $auto)* + 'a,
        {
        }

        // SAFETY: the second pointer is the first, coerced.
        unsafe impl<'a, F, $($Arg,)* R> Builtin<F> for dyn ($Fn($($Arg),*) -> R) $(+ $auto)* + 'a
        where
            F: ($Fn($($Arg),*) -> R) $(+ $auto)* + 'a,
        {
            const TABLE: Table<F, Self> = {
                let $table = Table::<F, Self>::new(ptr::null(), ptr::null::<F>());
                $finish
            };
        }
    };
}

for_auto_traits!(callable);
for_auto_traits!(callable a A);
for_auto_traits!(callable a A b B);
for_auto_traits!(callable a A b B c C);
for_auto_traits!(callable a A b B c C d D);
