//! What the tests in this folder share.

use std::marker::PhantomPinned;
use std::pin::Pin;
use std::ptr;

use relocate_core::init;
use relocate_core::prelude::*;
use test_support::{fuse, ledger};

/// Runs `body` with a panic at each call into user code in turn, and then with none. Returns how
/// many such calls there are.
pub(crate) fn panic_everywhere(mut body: impl FnMut()) -> usize {
    let before = ledger::live();
    let panics = (0..).take_while(|&call| {
        let panicked = fuse::with_panic_at(call, &mut body).is_none();
        assert_eq!(ledger::live(), before, "with a panic at call {call}");
        panicked
    });
    panics.count()
}

/// Fails after `init` has pinned its value.
pub(crate) fn failing<T>(init: impl Init<T>) -> impl Init<T, &'static str> {
    init.try_then(|_| Err("failed"))
}

/// Not `Clone`, and `at` points to `buf[1]`.
#[derive(CloneInit, InPlace, Relocatable)]
pub(crate) struct Cursor {
    buf: [u8; 4],
    #[relocatable(rebase)]
    at: *mut u8,
    _pin: PhantomPinned,
}

impl Cursor {
    pub(crate) fn new(byte: u8) -> impl Init<Self> {
        init::value(Self { buf: [byte; 4], at: ptr::null_mut(), _pin: PhantomPinned })
            .then(|this| *this.project().at = this.part_ptr(|this| &this.buf[1]))
    }

    pub(crate) fn get(&self) -> u8 {
        assert_eq!(self.at.cast_const(), &raw const self.buf[1]);
        // SAFETY: it points into `buf`.
        unsafe { *self.at }
    }

    /// Adds one through the pointer, and returns what the buffer then holds.
    pub(crate) fn bump(self: Pin<&mut Self>) -> u8 {
        let next = self.get() + 1;
        // SAFETY: it points into `buf`, which is borrowed exclusively.
        unsafe { *self.at = next };
        self.buf[1]
    }
}

/// Runs `$test::<T>()` for elements of each kind, and for one that a typed move would break.
macro_rules! for_each_kind {
    ($test:ident) => {
        test_support::for_each_element!($test: trivial Plain, owner Owner, fix_up SelfRef,
            fix_up_without_drop Bare, custom Node, over_aligned Aligned);
    };
}

pub(crate) use for_each_kind;
