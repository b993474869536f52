//! Values of each kind that know whether they were moved properly.

use std::cell::Cell;
use std::marker::PhantomPinned;
use std::mem::MaybeUninit;

use relocate_core::{Kind, Moved, Relocatable, relocate_at};

/// `Unpin`, and not `Relocatable`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Foreign(pub(crate) u32);

/// Neither `Unpin` nor `Relocatable`.
#[derive(Default)]
pub(crate) struct Stuck(PhantomPinned);

/// Knows its address once `settle` is called, and counts its moves.
#[derive(Default)]
pub(crate) struct Tracker<const CUSTOM: bool> {
    home: Cell<usize>,
    pub(crate) moves: u32,
    _pin: PhantomPinned,
}

pub(crate) type Repaired = Tracker<false>;
pub(crate) type Custom = Tracker<true>;

impl<const CUSTOM: bool> Tracker<CUSTOM> {
    pub(crate) fn settle(&self) {
        self.home.set((&raw const *self).addr());
    }

    #[track_caller]
    pub(crate) fn assert_moved(&self, times: u32) {
        assert_eq!((self.home.get(), self.moves), ((&raw const *self).addr(), times));
    }
}

// SAFETY: `home` is only ever compared.
unsafe impl<const CUSTOM: bool> Relocatable for Tracker<CUSTOM> {
    const KIND: Kind = if CUSTOM { Kind::Custom } else { Kind::FixUp };

    unsafe fn fix_up(this: *mut Self, moved: &Moved) {
        // SAFETY: the value is ours during the repair.
        let this = unsafe { &mut *this };
        assert!(!CUSTOM);
        assert_eq!(this.home.get(), moved.old_addr(), "`Moved` is narrowed to the field");
        this.moves += 1;
        this.settle();
    }

    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: `src` is live, and `with_moves` fills each target before the move.
        unsafe {
            assert_eq!((*src).home.get(), src.addr());
            assert_eq!((&raw const (*dst).moves).read().to_ne_bytes(), [VACANT; 4], "copied");
            dst.write(Self { moves: (*src).moves + 1, ..Self::default() });
            (*dst).settle();
        }
    }
}

pub(crate) const VACANT: u8 = 0xAA;

/// Pins `value`, lets `settle` tie it to its address, relocates it twice, and shows it to `check`.
pub(crate) fn with_moves<T: Relocatable>(
    value: T,
    settle: impl FnOnce(&mut T),
    check: impl FnOnce(&T),
) {
    let mut places = [const { MaybeUninit::<T>::uninit() }; 3];
    let first = places.as_mut_ptr().cast::<T>();
    // SAFETY: the value is at one of the three places at each step, and is dropped at the last.
    unsafe {
        first.write_bytes(VACANT, 3);
        first.write(value);
        settle(&mut *first);
        for (src, dst) in [(first, first.add(2)), (first.add(2), first.add(1))] {
            relocate_at(src, dst);
            src.write_bytes(VACANT, 1);
        }
        check(&*first.add(1));
        first.add(1).drop_in_place();
    }
}

/// Asserts the type's kind, and that `TriviallyRelocatable` is implemented exactly if it is trivial.
macro_rules! assert_kind {
    ($type:ty, $kind:ident) => {{
        let kind = <$type as ::relocate_core::Relocatable>::KIND;
        assert_eq!(kind, ::relocate_core::Kind::$kind);
        let marked = $crate::subjects::implements!($type: ::relocate_core::TriviallyRelocatable);
        assert_eq!(marked, kind.is_trivial(), "`TriviallyRelocatable` agrees with `KIND`");
    }};
}

macro_rules! implements {
    ($type:ty: $bound:path) => {{
        struct Ask<T>(T);
        #[allow(dead_code, reason = "only one of the answers is used")]
        trait No {
            const ANSWER: bool = false;
        }
        impl<T> No for Ask<T> {}
        #[allow(dead_code, reason = "only one of the answers is used")]
        impl<T: $bound> Ask<T> {
            const ANSWER: bool = true;
        }
        Ask::<$type>::ANSWER
    }};
}

pub(crate) use {assert_kind, implements};
