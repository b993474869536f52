//! The `Fn` family as trait objects. Stable Rust cannot be generic over the number of arguments.

// `dyn Fn(&A)` works for every lifetime, so it is no `dyn Fn(A)`, and needs impls of its own.
#![allow(coherence_leak_check)]

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::{mem, ptr};

use super::for_auto_traits;
use super::unsize::{Builtin, Spelled, Table};

/// A `dyn FnMut` that takes the tuple `Args`, in any spelling that [`Erases`](super::Erases) lists.
/// A box of one has `call_mut`.
pub trait DynFnMut<Args>: CallMut<Args> {}

/// A `dyn FnOnce` that takes the tuple `Args`, in any spelling that [`Erases`](super::Erases)
/// lists. A box of one has `call_once`.
pub trait DynFnOnce<Args>: CallBoxed<Args> {}

/// Seals [`DynFnMut`].
pub trait CallMut<Args> {
    /// The result.
    type Output;

    /// Spreads the tuple.
    fn call_with(this: &mut Self, args: Args) -> Self::Output;
}

/// Seals [`DynFnOnce`].
pub trait CallBoxed<Args> {
    /// The result.
    type Output;

    /// Spreads the tuple.
    #[cfg(feature = "alloc")]
    fn call_with(this: Box<Self>, args: Args) -> Self::Output;
}

/// The real signature of a table's `call_once`. Stable Rust calls a `dyn FnOnce` only in a `Box`,
/// so a closure anywhere else needs this entry. It moves the closure out before anything can panic.
pub(super) type CallOnce<Args, Output> = unsafe fn(closure: *mut u8, args: Args) -> Output;

macro_rules! callable {
    ([$($auto:ident)*] $Spelling:ty, [$($params:tt)*] $($arg:ident: $Arg:ty),*) => {
        callable!(@erases Fn [$($auto)*] $Spelling, [$($params)*] $($Arg),* => |table| table);
        callable!(@erases FnMut [$($auto)*] $Spelling, [$($params)*] $($Arg),* => |table| table);
        callable!(@erases FnOnce [$($auto)*] $Spelling, [$($params)*] $($Arg),* => |table| {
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
        impl<R, $($params)*> DynFnMut<($($Arg,)*)>
            for dyn (FnMut($($Arg),*) -> R) $(+ $auto)* + '_
        {
        }

        impl<R, $($params)*> CallMut<($($Arg,)*)> for dyn (FnMut($($Arg),*) -> R) $(+ $auto)* + '_ {
            type Output = R;

            #[inline]
            fn call_with(this: &mut Self, ($($arg,)*): ($($Arg,)*)) -> R {
                this($($arg),*)
            }
        }

        #[doc(hidden)]
        impl<R, $($params)*> DynFnOnce<($($Arg,)*)>
            for dyn (FnOnce($($Arg),*) -> R) $(+ $auto)* + '_
        {
        }

        impl<R, $($params)*> CallBoxed<($($Arg,)*)>
            for dyn (FnOnce($($Arg),*) -> R) $(+ $auto)* + '_
        {
            type Output = R;

            #[cfg(feature = "alloc")]
            #[inline]
            fn call_with(this: Box<Self>, ($($arg,)*): ($($Arg,)*)) -> R {
                this($($arg),*)
            }
        }
    };
    (
        @erases $Fn:ident [$($auto:ident)*] $Spelling:ty, [$($params:tt)*] $($Arg:ty),*
        => |$table:ident| $finish:expr
    ) => {
        impl<R, $($params)*> Spelled for dyn ($Fn($($Arg),*) -> R) $(+ $auto)* + '_ {
            type Spelling = $Spelling;
        }

        // SAFETY: the second pointer is the first, coerced.
        unsafe impl<'a, F, R, $($params)*> Builtin<F, $Spelling>
            for dyn ($Fn($($Arg),*) -> R) $(+ $auto)* + 'a
        where
            F: ($Fn($($Arg),*) -> R) $(+ $auto)* + 'a,
        {
            const TABLE: Table<F, Self> = {
                let $table = Table::<F, Self>::new(ptr::null_mut(), ptr::null_mut::<F>());
                $finish
            };
        }
    };
}

for_auto_traits!(callable(), []);
for_auto_traits!(callable (), [A] a: A);
for_auto_traits!(callable *const (), [A: ?Sized] a: &A);
for_auto_traits!(callable *mut (), [A: ?Sized] a: &mut A);
for_auto_traits!(callable (), [A, B] a: A, b: B);
for_auto_traits!(callable (), [A, B, C] a: A, b: B, c: C);
for_auto_traits!(callable (), [A, B, C, D] a: A, b: B, c: C, d: D);
