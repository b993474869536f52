//! The standard traits that both boxes forward to their value.

use core::fmt;
use core::ops::{Deref, DerefMut};
use core::pin::Pin;
use core::task::{Context, Poll};

use super::FixedBox;
#[cfg(feature = "alloc")]
use super::SmallBox;

macro_rules! forward {
    ($Box:ident) => {
        impl<D: ?Sized, const N: usize> Deref for $Box<D, N> {
            type Target = D;

            #[inline]
            #[track_caller]
            fn deref(&self) -> &D {
                self.raw.get()
            }
        }

        impl<D: ?Sized + Unpin, const N: usize> DerefMut for $Box<D, N> {
            #[inline]
            #[track_caller]
            fn deref_mut(&mut self) -> &mut D {
                self.raw.get_pin().get_mut()
            }
        }

        impl<D: ?Sized, const N: usize> AsRef<D> for $Box<D, N> {
            #[inline]
            fn as_ref(&self) -> &D {
                self
            }
        }

        impl<D: ?Sized + fmt::Display, const N: usize> fmt::Display for $Box<D, N> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                D::fmt(self, f)
            }
        }
    };
}

forward!(FixedBox);
#[cfg(feature = "alloc")]
forward!(SmallBox);

impl<D: ?Sized + fmt::Debug, const N: usize> fmt::Debug for FixedBox<D, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_vacant() { f.write_str("<vacant>") } else { D::fmt(self, f) }
    }
}

#[cfg(feature = "alloc")]
impl<D: ?Sized + fmt::Debug, const N: usize> fmt::Debug for SmallBox<D, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        D::fmt(self, f)
    }
}

impl<D: ?Sized + Future, const N: usize> Future for FixedBox<D, N> {
    type Output = D::Output;

    #[inline]
    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<D::Output> {
        self.as_pin().poll(context)
    }
}

#[cfg(feature = "alloc")]
impl<D: ?Sized + Future, const N: usize> Future for SmallBox<D, N> {
    type Output = D::Output;

    #[inline]
    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<D::Output> {
        self.get_mut().as_pin().poll(context)
    }
}
