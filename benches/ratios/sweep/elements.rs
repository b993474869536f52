use std::marker::PhantomPinned;
use std::pin::Pin;

use relocate_core::{Emplace, Init, Kind, Moved, Relocatable, init};

use crate::trivial::{Element, Record};

pub(super) trait Keyed: Clone + Send + Sync + 'static {
    /// Whether this is what people fall back to for a pinned element.
    const BOXED: bool = false;

    /// A value that has not been pinned.
    fn value(key: u32) -> Self;

    fn init(key: u32) -> impl Init<Self> {
        init::from_fn(move || Self::value(key))
    }

    fn key(&self) -> u32;
}

impl<const WORDS: usize> Keyed for Record<WORDS> {
    #[inline]
    fn value(key: u32) -> Self {
        Self::new(key.into())
    }

    #[inline]
    fn key(&self) -> u32 {
        Element::key(self) as u32
    }
}

/// Remembers the low half of its address once it is pinned, so that it fits in 8 bytes.
pub(super) struct Anchored<const PADDING: usize, const CUSTOM: bool> {
    key: u32,
    home: u32,
    padding: [u64; PADDING],
    _pin: PhantomPinned,
}

impl<const PADDING: usize, const CUSTOM: bool> Clone for Anchored<PADDING, CUSTOM> {
    #[inline]
    fn clone(&self) -> Self {
        Self { key: self.key, home: 1, padding: self.padding, _pin: PhantomPinned }
    }
}

impl<const PADDING: usize, const CUSTOM: bool> Keyed for Anchored<PADDING, CUSTOM> {
    #[inline]
    fn value(key: u32) -> Self {
        Self { key, home: 1, padding: [key.into(); PADDING], _pin: PhantomPinned }
    }

    #[inline]
    fn init(key: u32) -> impl Init<Self> {
        init::from_fn(move || Self::value(key)).then(|this| {
            // SAFETY: nothing is moved.
            let this = unsafe { this.get_unchecked_mut() };
            this.home = (&raw const *this).addr() as u32;
        })
    }

    #[inline]
    fn key(&self) -> u32 {
        self.key
    }
}

// SAFETY: `home` is all that depends on the address, and both hooks repair it.
unsafe impl<const PADDING: usize, const CUSTOM: bool> Relocatable for Anchored<PADDING, CUSTOM> {
    const KIND: Kind = if CUSTOM { Kind::Custom } else { Kind::FixUp };

    #[inline]
    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: the caller passes a value that only we can reach.
        let home = unsafe { &mut (*this).home };
        *home = if *home == moved.old_addr() as u32 { this.addr() as u32 } else { *home };
    }

    #[inline]
    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: the source is live and the target vacant.
        unsafe {
            src.copy_to_nonoverlapping(dst, 1);
            Self::fix_up(dst, &Moved::new(src.addr(), dst));
        }
    }
}

impl<T: Keyed> Keyed for Pin<Box<T>> {
    const BOXED: bool = true;

    #[inline]
    fn value(key: u32) -> Self {
        Box::emplace(T::init(key))
    }

    #[inline]
    fn key(&self) -> u32 {
        T::key(self)
    }
}
