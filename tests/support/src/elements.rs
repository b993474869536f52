//! The hooks here are written by hand, so that container tests do not depend on the derive.

use std::marker::PhantomPinned;
use std::pin::Pin;
use std::ptr;

use relocate_core::{Init, Kind, Moved, Relocatable, TriviallyRelocatable, init};

use crate::allocator::unwatched;
use crate::ledger::{self, Entry};
use crate::{Node, fuse};

/// A test element. A clone is a new element that has never been pinned. Comparisons go by key.
pub trait Element: Relocatable + Clone + Ord + std::fmt::Debug + 'static {
    /// An element that has never been pinned, as `push` takes it.
    fn unpinned(key: u32) -> Self;

    /// Ties the element to its address.
    fn settle(self: Pin<&mut Self>) {}

    /// Checks that the element is alive, intact and where it believes it is.
    fn key(&self) -> u32;

    /// Writes through the pointers that the element keeps, so that Miri checks that they still may.
    /// It changes nothing.
    fn touch(self: Pin<&mut Self>) {}

    /// Builds a settled element in place. It may panic before or after it is pinned.
    fn new(key: u32) -> impl Init<Self> {
        init::from_fn(move || Self::unpinned(key)).then(|this| {
            this.settle();
            fuse::tick();
        })
    }
}

macro_rules! by_key {
    ($($type:ty),*) => {$(
        impl Clone for $type {
            fn clone(&self) -> Self {
                Self::unpinned(self.key())
            }
        }
        impl PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                self.cmp(other).is_eq()
            }
        }
        impl Eq for $type {}
        impl PartialOrd for $type {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }
        impl Ord for $type {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                fuse::tick();
                self.key().cmp(&other.key())
            }
        }
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.key().fmt(f)
            }
        }
    )*};
}

by_key!(Plain, Owner, SelfRef, Bare, Node, Aligned, Empty);

/// Trivial and `Unpin`. Its hooks abort, because nothing may call them.
pub struct Plain {
    key: u32,
    entry: Entry,
}

impl Element for Plain {
    fn unpinned(key: u32) -> Self {
        Self { key, entry: Entry::new() }
    }

    fn key(&self) -> u32 {
        self.entry.assert_at(ptr::from_ref(self).addr());
        self.key
    }
}

// SAFETY: the type is `Unpin`.
unsafe impl Relocatable for Plain {
    const KIND: Kind = Kind::Trivial;

    unsafe fn fix_up(_: *mut Self, _: &Moved) {
        panic!("a hook of a trivial type was called");
    }

    unsafe fn relocate(_: *mut Self, _: *mut Self) {
        panic!("a hook of a trivial type was called");
    }
}

// SAFETY: `KIND` is `Trivial`.
unsafe impl TriviallyRelocatable for Plain {}

/// Trivial but not `Unpin`. Once settled it points into a box that it owns.
///
/// Under Miri, moving it as an `Owner` instead of as bytes makes the box unique, and ends `at`.
pub struct Owner {
    key: Option<Box<u32>>,
    at: *mut u32,
    _pin: PhantomPinned,
}

impl Element for Owner {
    fn unpinned(key: u32) -> Self {
        fuse::tick();
        ledger::tally(|counts| counts.built += 1);
        Self { key: Some(unwatched(|| Box::new(key))), at: ptr::null_mut(), _pin: PhantomPinned }
    }

    fn settle(self: Pin<&mut Self>) {
        // SAFETY: nothing is moved.
        let this = unsafe { self.get_unchecked_mut() };
        this.at = ptr::from_mut(this.key.as_deref_mut().expect("not dropped"));
    }

    fn key(&self) -> u32 {
        if self.at.is_null() {
            return *self.key.as_deref().expect("not dropped");
        }
        // SAFETY: it points into our box, which no reference covers and no other thread can reach.
        unsafe { self.at.replace(*self.at) }
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.key();
        unwatched(|| self.key = None);
        ledger::tally(|counts| counts.dropped += 1);
        fuse::tick();
    }
}

// SAFETY: the box stays where it is, and nothing points to the value itself.
unsafe impl Relocatable for Owner {
    const KIND: Kind = Kind::Trivial;
}

/// `FixUp` with no destructor, so it is not in the ledger. Points to its own key once settled.
pub struct Bare {
    key: u32,
    at: *mut u32,
    _pin: PhantomPinned,
}

impl Element for Bare {
    fn unpinned(key: u32) -> Self {
        Self { key, at: ptr::null_mut(), _pin: PhantomPinned }
    }

    fn settle(self: Pin<&mut Self>) {
        // SAFETY: nothing is moved.
        unsafe {
            let this: *mut Self = self.get_unchecked_mut();
            (*this).at = &raw mut (*this).key;
        }
    }

    fn touch(self: Pin<&mut Self>) {
        let (at, key) = (self.at, self.key());
        if !at.is_null() {
            // SAFETY: it points to our own key, and we are borrowed exclusively.
            unsafe { *at = key }
        }
    }

    fn key(&self) -> u32 {
        if self.at.is_null() {
            return self.key;
        }
        assert_eq!(self.at.cast_const(), &raw const self.key, "the self-pointer was not repaired");
        // SAFETY: it points to our own key. Reading through it lets Miri check its provenance.
        unsafe { *self.at }
    }
}

// SAFETY: `at` is all that depends on the address.
unsafe impl Relocatable for Bare {
    const KIND: Kind = Kind::FixUp;

    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: the caller passes a value that only we can reach.
        unsafe { (*this).at = moved.rebase((*this).at) }
    }
}

/// `FixUp`: points to its own key once settled, and registers its address.
pub struct SelfRef {
    entry: Entry,
    bare: Bare,
}

impl Element for SelfRef {
    fn unpinned(key: u32) -> Self {
        Self { entry: Entry::new(), bare: Bare::unpinned(key) }
    }

    fn settle(self: Pin<&mut Self>) {
        self.entry.pin(ptr::from_ref(&*self).addr());
        // SAFETY: the field is never moved out.
        unsafe { self.map_unchecked_mut(|this| &mut this.bare) }.settle();
    }

    fn touch(self: Pin<&mut Self>) {
        // SAFETY: the field is never moved out.
        unsafe { self.map_unchecked_mut(|this| &mut this.bare) }.touch();
    }

    fn key(&self) -> u32 {
        self.entry.assert_at(ptr::from_ref(self).addr());
        self.bare.key()
    }
}

impl Drop for SelfRef {
    fn drop(&mut self) {
        self.key();
    }
}

// SAFETY: the hook repairs the only field that depends on the address.
unsafe impl Relocatable for SelfRef {
    const KIND: Kind = Kind::FixUp;

    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: the caller passes a value that only we can reach.
        unsafe {
            (*this).entry.relocate(moved.old_addr(), this.addr());
            moved.fix_up_field(&raw const (*this).bare);
        }
    }
}

/// A [`SelfRef`] that needs more alignment than an allocator gives unasked.
#[repr(align(64))]
pub struct Aligned(SelfRef);

impl Element for Aligned {
    fn unpinned(key: u32) -> Self {
        Self(SelfRef::unpinned(key))
    }

    fn settle(self: Pin<&mut Self>) {
        // SAFETY: the field is never moved out.
        unsafe { self.map_unchecked_mut(|this| &mut this.0) }.settle();
    }

    fn key(&self) -> u32 {
        assert!(std::hint::black_box(ptr::from_ref(self)).is_aligned());
        self.0.key()
    }
}

// SAFETY: the hook repairs the only field.
unsafe impl Relocatable for Aligned {
    const KIND: Kind = Kind::FixUp;

    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        assert!(this.is_aligned());
        // SAFETY: the field is within the moved value, and is repaired once.
        unsafe { moved.fix_up_field(&raw const (*this).0) }
    }
}

/// Zero-sized and over-aligned, with a destructor and a `Custom` hook. Its key is always zero.
#[repr(align(512))]
pub struct Empty(PhantomPinned);

impl Element for Empty {
    fn unpinned(_: u32) -> Self {
        fuse::tick();
        ledger::tally(|counts| counts.built += 1);
        Self(PhantomPinned)
    }

    fn key(&self) -> u32 {
        assert!(std::hint::black_box(ptr::from_ref(self)).is_aligned());
        0
    }
}

impl Drop for Empty {
    fn drop(&mut self) {
        self.key();
        assert_ne!(ledger::live(), 0, "dropped twice");
        ledger::tally(|counts| counts.dropped += 1);
        fuse::tick();
    }
}

// SAFETY: there is nothing to move.
unsafe impl Relocatable for Empty {
    const KIND: Kind = Kind::Custom;

    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        assert!(src.is_aligned() && dst.is_aligned());
        ledger::tally(|counts| counts.relocated += 1);
    }
}
