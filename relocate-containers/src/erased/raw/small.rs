use alloc::alloc::{alloc, dealloc};
use alloc::boxed::Box;
use core::alloc::Layout;
use core::any::{Any, TypeId};
use core::mem::{self, ManuallyDrop, MaybeUninit};
use core::pin::Pin;
use core::ptr::{self, NonNull};

use relocate_core::{Init, Relocatable, init, relocate_at};

use super::holder::{DROPS, Holder, Origin, Room, SPILLED};
use crate::erased::{Coercion, DynAny, DynFnMut, DynFnOnce};
use crate::{EmplaceError, NoRoom, ReserveError};

/// Invariant: owns a pinned value. If it is spilled, the room points to it as a `Box` would.
/// Otherwise it is in the room, and a byte copy relocates it.
pub(crate) struct RawSmall<D: ?Sized, const N: usize>(Holder<D, N>);

// Moving the box relocates a trivial value or leaves a spilled one alone, and never unpins either.
// Forgetting it is as harmless as relocating it into a leaked allocation, which a trivial value
// cannot tell apart.
impl<D: ?Sized, const N: usize> Unpin for RawSmall<D, N> {}

impl<D: ?Sized, const N: usize> RawSmall<D, N> {
    /// Builds the value that `make` turns `source` into. If there is no room, hands `source` back.
    ///
    /// # Safety
    ///
    /// With `trivial`, a byte copy must relocate `T`. `origin` must be true of the value.
    #[inline(always)]
    pub(crate) unsafe fn build<T, E, S, I: Init<T, E>>(
        source: S,
        make: impl FnOnce(S) -> I,
        coercion: Coercion<T, D>,
        origin: Origin,
        trivial: bool,
    ) -> Result<Self, EmplaceError<E, S>> {
        let inline = trivial && size_of::<T>() <= N && align_of::<T>() <= align_of::<Room<N>>();
        let mut holder = MaybeUninit::uninit();
        // SAFETY: the room is vacant, and holds a `T` or a pointer. The box exists only once the
        // value does, and until then a spilled value's memory is owned by `heap`.
        unsafe {
            let room = Holder::prepare(holder.as_mut_ptr(), coercion, origin, !inline);
            if inline {
                make(source).init(room.cast()).map_err(EmplaceError::Failed)?;
            } else {
                let heap = match allocate(Layout::new::<T>()) {
                    Ok(place) => Allocation { place, layout: Layout::new::<T>() },
                    Err(cause) => return Err(NoRoom { value: source, cause }.into()),
                };
                make(source).init(heap.place.cast()).map_err(EmplaceError::Failed)?;
                room.cast::<*mut u8>().write(heap.place);
                mem::forget(heap);
            }
            Ok(Self(holder.assume_init()))
        }
    }

    #[inline]
    pub(crate) fn spilled(&self) -> bool {
        self.0.has(SPILLED)
    }

    pub(crate) fn type_name(&self) -> &'static str {
        (self.0.entries().name)()
    }

    #[inline]
    fn place(&self) -> *mut u8 {
        let room = self.0.room();
        // SAFETY: the invariant.
        if self.spilled() { unsafe { room.cast::<*mut u8>().read() } } else { room }
    }

    #[inline]
    pub(crate) fn get(&self) -> &D {
        // SAFETY: the invariant.
        unsafe { &*self.0.widen(self.place()) }
    }

    #[inline]
    pub(crate) fn get_pin(&mut self) -> Pin<&mut D> {
        // SAFETY: the invariant.
        unsafe { Pin::new_unchecked(&mut *self.0.widen(self.place())) }
    }

    #[inline]
    pub(crate) fn value_id(&self) -> TypeId
    where
        D: DynAny,
    {
        (self.0.entries().id)()
    }

    #[inline]
    pub(crate) fn downcast_pin<T: Any>(&mut self) -> Option<Pin<&mut T>>
    where
        D: DynAny,
    {
        let is_t = self.value_id() == TypeId::of::<T>();
        // SAFETY: the place holds a pinned `T`, which we own and have borrowed exclusively.
        is_t.then(|| unsafe { Pin::new_unchecked(&mut *self.place().cast()) })
    }

    #[inline]
    #[track_caller]
    pub(crate) fn call_mut<Args>(&mut self, args: Args) -> D::Output
    where
        D: DynFnMut<Args>,
    {
        // SAFETY: the invariant, and we are borrowed mutably.
        unsafe { self.0.call_mut(self.place(), args) }
    }

    #[inline]
    #[track_caller]
    pub(crate) fn call_once<Args>(self, args: Args) -> D::Output
    where
        D: DynFnOnce<Args>,
    {
        self.0.check_callable();
        // SAFETY: the check lets us unpin the closure, and the entry moves it out at once.
        unsafe {
            match self.0.call_once() {
                Some(call) => self.vacate(|closure| call(closure, args)),
                None => D::call_with(Pin::into_inner_unchecked(self.into_pin_box()), args),
            }
        }
    }

    /// # Safety
    ///
    /// The value must be a `T`.
    #[inline]
    pub(crate) unsafe fn take<T: Relocatable>(self) -> impl Init<T> {
        // SAFETY: the value moves to the slot, where it is pinned again.
        unsafe {
            init::from_raw(move |slot| {
                self.vacate(|value| relocate_at(value.cast::<T>(), slot));
                Ok(())
            })
        }
    }

    pub(crate) fn into_pin_box(self) -> Pin<Box<D>> {
        let mut value = self.0.widen(self.place());
        // SAFETY: a spilled value is in a box already. An inline one is trivial, so its bytes may
        // move to a new one. Either way we give it up.
        unsafe {
            if !self.spilled() {
                let layout = Layout::for_value(self.get());
                let place = allocate(layout).unwrap_or_else(|error| error.raise());
                self.0.room().copy_to_nonoverlapping(place, layout.size());
                value = self.0.widen(place);
            }
            mem::forget(self);
            Box::into_pin(Box::from_raw(value))
        }
    }

    /// Hands the value to `consume`, and then frees its memory.
    ///
    /// # Safety
    ///
    /// `consume` must move the value out or drop it, even if it unwinds, and respect its pinning.
    #[inline]
    pub(crate) unsafe fn vacate<R>(self, consume: impl FnOnce(*mut u8) -> R) -> R {
        let this = ManuallyDrop::new(self);
        let spilled = this.spilled().then(|| Layout::for_value(this.get()));
        let place = this.place();
        let _allocation = spilled.map(|layout| Allocation { place, layout });
        consume(place)
    }
}

impl<D: ?Sized, const N: usize> Drop for RawSmall<D, N> {
    /// This must stay small enough to be inlined on an unwinding path, and pass on no pointer to
    /// `self`. Then a new box stays in registers until it is stored, instead of being written to
    /// the stack by words and read back by vectors, which stalls the processor.
    #[inline]
    fn drop(&mut self) {
        if self.0.has(SPILLED | DROPS) {
            // SAFETY: the invariant lets the box move, and we do not use it again.
            unsafe {
                if N <= 128 {
                    drop_value::<D, N>(&mut ManuallyDrop::new(ptr::read(self)));
                } else {
                    // The copy would cost more than the stall.
                    drop_value(self);
                }
            }
        }
    }
}

/// # Safety
///
/// The box must not be used or dropped afterwards.
#[inline(never)]
unsafe fn drop_value<D: ?Sized, const N: usize>(this: &mut RawSmall<D, N>) {
    let value = this.0.widen(this.place());
    // SAFETY: the invariant. Both ways drop the value where it is.
    unsafe { if this.spilled() { drop(Box::from_raw(value)) } else { value.drop_in_place() } }
}

/// Allocates as `Box` does, so not at all for an empty layout.
#[inline]
fn allocate(layout: Layout) -> Result<*mut u8, ReserveError> {
    if layout.size() == 0 {
        return Ok(ptr::without_provenance_mut(layout.align()));
    }
    // SAFETY: the size is not zero.
    let place = NonNull::new(unsafe { alloc(layout) });
    place.map(NonNull::as_ptr).ok_or(ReserveError::OutOfMemory { layout })
}

/// Invariant: `place` came from [`allocate`] with `layout`, and is vacant when this is dropped.
struct Allocation {
    place: *mut u8,
    layout: Layout,
}

impl Drop for Allocation {
    #[inline]
    fn drop(&mut self) {
        if self.layout.size() != 0 {
            // SAFETY: the invariant.
            unsafe { dealloc(self.place, self.layout) }
        }
    }
}
