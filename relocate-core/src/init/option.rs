//! Pinned values in and out of an `Option`.

use core::convert::Infallible;
use core::mem::MaybeUninit;
use core::pin::Pin;
use core::ptr;

use super::{Init, from_raw};
use crate::{Relocatable, relocate_at};

/// A constructor of `Some`, which builds the value in place inside the `Option`.
///
/// For `None`, use [`init::value`](super::value).
///
/// ```
/// use relocate_core::{emplace, init};
///
/// emplace!(let task = init::some(init::value(async {})));
/// assert!(task.as_pin_mut().is_some());
/// ```
#[inline]
pub fn some<T, E>(value: impl Init<T, E>) -> impl Init<Option<T>, E> {
    InSome(value)
}

struct InSome<I>(I);

// SAFETY: `open_some` writes all of the `Option` but the value, which the constructor fills or
// leaves vacant.
unsafe impl<T, E, I: Init<T, E>> Init<Option<T>, E> for InSome<I> {
    #[inline]
    unsafe fn init(self, slot: *mut Option<T>) -> Result<(), E> {
        // SAFETY: the slot is vacant, and an `Option` that is pinned pins its value.
        unsafe { self.0.init(open_some(slot)) }
    }
}

/// Makes `slot` a `Some` that lacks only its value, and returns where that goes.
///
/// `Some(value)` will not do: such a typed move ends every pointer into a `Box` that the value owns.
///
/// # Safety
///
/// `slot` must be aligned, valid for writes, and vacant.
#[inline]
unsafe fn open_some<T>(slot: *mut Option<T>) -> *mut T {
    // The value fills the whole `Option`, so its bytes alone say `Some`.
    if const { size_of::<Option<T>>() == size_of::<T>() } {
        return slot.cast();
    }
    // SAFETY: `value_offset` has shown that this stand-in fits the slot and is read as a `Some`
    // with its value at that offset.
    unsafe {
        slot.cast::<Option<MaybeUninit<T>>>().write(Some(MaybeUninit::uninit()));
        slot.byte_add(const { value_offset::<T>() }).cast()
    }
}

/// Where a `Some` holds its value.
///
/// With a tag of its own, `Option<T>` is laid out like `Option<MaybeUninit<T>>`. The language does
/// not promise that, so this has the compiler confirm it for each `T`, or fail the build.
const fn value_offset<T>() -> usize {
    if size_of::<Option<T>>() == size_of::<T>() {
        return 0;
    }
    let stand_in = Some(MaybeUninit::<T>::uninit());
    let fits = size_of::<Option<T>>() == size_of_val(&stand_in)
        && align_of::<Option<T>>() == align_of_val(&stand_in);
    assert!(fits, "`init::some` does not know the layout of this `Option`");
    let real = (&raw const stand_in).cast::<Option<T>>();
    // SAFETY: the layouts are equal, and only the tag is read. This runs at compile time alone,
    // where a tag that is missing or invalid is an error.
    unsafe {
        match *real {
            Some(ref value) => ptr::from_ref(value).byte_offset_from(real) as usize,
            None => panic!("`init::some` does not know the tag of this `Option`"),
        }
    }
}

/// Gives away the value in a pinned `Option`: [`Option::take`] without the need for [`Unpin`].
///
/// ```
/// use relocate_core::{emplace, init, prelude::*};
///
/// emplace!(let mut local = init::some(init::value(7)));
/// let boxed = Box::emplace(local.as_mut().take_pin().unwrap());
/// assert_eq!((*local, *boxed), (None, 7));
/// ```
pub trait TakePin<T> {
    /// A constructor that relocates the value out and leaves `None`, if there is a value. Until it
    /// runs, the value stays.
    fn take_pin(self) -> Option<impl Init<T>>
    where
        T: Relocatable;
}

impl<T> TakePin<T> for Pin<&mut Option<T>> {
    #[inline]
    fn take_pin(self) -> Option<impl Init<T>>
    where
        T: Relocatable,
    {
        let present = self.is_some();
        let take = move |slot| {
            // SAFETY: the value leaves by relocation, and is not dropped, since `None` is written
            // over it. It is still there, because we have held the only borrow since the test.
            unsafe {
                let option: *mut Option<T> = self.get_unchecked_mut();
                let value = ptr::from_ref((*option).as_ref().unwrap_unchecked());
                relocate_at(option.with_addr(value.addr()).cast(), slot);
                option.write(None);
            }
            Ok::<(), Infallible>(())
        };
        // SAFETY: `take` fills the slot, and nothing in it unwinds.
        present.then(|| unsafe { from_raw(take) })
    }
}
