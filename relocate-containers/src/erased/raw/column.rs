use alloc::boxed::Box;
use core::any::{Any, TypeId, type_name};
use core::convert::Infallible;
use core::marker::PhantomData;
use core::ptr::{self, NonNull};

use relocate_core::{Kind, Relocatable, TriviallyRelocatable};

use crate::RelocVec;
use crate::erased::{DynAny, ErasedVec, Erases, SmallBox, TypeInfo, WrongType};
use crate::raw::allocator::Global;
use crate::raw::bounds::{check_removal, check_swap_remove};
use crate::raw::{Buffer, Element, Mobile, copy_small};
use crate::vec::RawVec;

/// The same vector as a `RelocVec` has, with a description where that has a type.
type Elements = RawVec<Buffer<&'static TypeInfo>>;

/// A vector whose type is checked wherever elements come in, or are seen as a `T`.
///
/// Invariant: every element has the auto traits of `B`.
pub(crate) struct RawColumn<B: ?Sized> {
    /// Its safe methods only drop, move and reserve, so they need no check.
    pub(crate) vec: Elements,
    /// Saves each typed access the indirect call that the description needs for it.
    id: TypeId,
    /// The size of an element that is trivial and has no destructor, and else zero.
    plain_size: usize,
    elements: PhantomData<Box<B>>,
}

// SAFETY: the elements are ours alone, and are `Send` if `B` is.
unsafe impl<B: ?Sized + Send> Send for RawColumn<B> {}
// SAFETY: a shared reference reaches only the elements, which are `Sync` if `B` is.
unsafe impl<B: ?Sized + Sync> Sync for RawColumn<B> {}

/// Stands in for the `TypeId` that a foreign type lacks. Nobody outside can name it.
enum Foreign {}

impl<B: ?Sized + DynAny> RawColumn<B> {
    #[inline]
    pub(crate) fn new(info: &'static TypeInfo) -> Self {
        let id = info.rust_id().unwrap_or(TypeId::of::<Foreign>());
        let plain = info.kind().is_trivial() && info.destructor().is_none();
        let plain_size = if plain { info.layout().size() } else { 0 };
        Self { vec: RawVec::new(Buffer::new(info, Global)), id, plain_size, elements: PhantomData }
    }

    #[cold]
    fn wrong_type(&self, found: &'static str) -> WrongType {
        WrongType { value: (), expected: self.vec.element().name(), found }
    }

    #[inline]
    fn check(&self, info: &TypeInfo) -> Result<(), WrongType> {
        if self.vec.element() == info { Ok(()) } else { Err(self.wrong_type(info.name())) }
    }

    #[inline]
    pub(crate) fn typed<T: Any>(&self) -> Result<&RelocVec<T>, WrongType> {
        if self.id != TypeId::of::<T>() {
            return Err(self.wrong_type(type_name::<T>()));
        }
        // SAFETY: a `RelocVec<T>` is transparently the same `repr(C)` vector and buffer, except that
        // its last field, the element, takes no room. Ours describes `T`.
        Ok(unsafe { &*ptr::from_ref(&self.vec).cast() })
    }

    #[inline]
    pub(crate) fn typed_mut<T: Any>(&mut self) -> Result<&mut RelocVec<T>, WrongType>
    where
        B: Erases<T>,
    {
        self.typed::<T>()?;
        // SAFETY: the layouts agree as in `typed`. Whatever vector is left there holds `T`s, which
        // have the auto traits of `B`.
        Ok(unsafe { &mut *ptr::from_mut(&mut self.vec).cast() })
    }

    #[inline]
    pub(crate) fn get_ptr(&self, index: usize) -> Option<NonNull<u8>> {
        let (vec, first) = (&self.vec, self.vec.storage().first());
        // SAFETY: the index is below the length.
        (index < vec.len())
            .then(|| unsafe { vec.element().slot(first, index) })
            .and_then(NonNull::new)
    }

    /// Plain data needs no guard and no look at the description, which would triple the time.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn swap_erase(&mut self, index: usize) {
        let (len, size, first) = (self.vec.len(), self.plain_size, self.vec.as_mut_ptr());
        check_swap_remove(index, len);
        if size == 0 {
            return self.vec.swap_erase_by_call(index);
        }
        // SAFETY: both indices are below the old length, and a plain element is only its bytes.
        unsafe {
            self.vec.set_len(len - 1);
            copy_small(first.add((len - 1) * size), first.add(index * size), size);
        }
    }

    /// Hands `build` a new slot at the end, or hands it back if `info` is not our type.
    ///
    /// # Safety
    ///
    /// `build` must leave a value that `info` describes in the slot if it returns `Ok`, and else
    /// nothing. That type must have the auto traits of `B`.
    #[inline]
    #[track_caller]
    pub(crate) unsafe fn push_with<E, F: FnOnce(*mut u8) -> Result<(), E>>(
        &mut self,
        info: &TypeInfo,
        build: F,
    ) -> Result<Result<(), E>, WrongType<F>> {
        if let Err(error) = self.check(info) {
            return Err(error.with_value(build));
        }
        self.vec.reserve_one();
        // SAFETY: there is room, and what `build` makes has our type.
        Ok(unsafe { self.vec.fill_next(self.vec.len(), build) }.map(drop))
    }

    /// Has `give` move an element into a new slot at the end.
    ///
    /// # Safety
    ///
    /// `give` must fill the slot with a value of our type, with the auto traits of `B`.
    #[inline(always)]
    #[track_caller]
    unsafe fn receive(&mut self, give: impl FnOnce(*mut u8)) {
        self.vec.reserve_one();
        let fill = |slot| {
            give(slot);
            Ok::<_, Infallible>(())
        };
        // SAFETY: there is room, and `give` fills the slot.
        let Ok(_) = unsafe { self.vec.fill_next(self.vec.len(), fill) };
    }

    #[track_caller]
    pub(crate) fn push_boxed<const N: usize>(
        &mut self,
        boxed: SmallBox<B, N>,
    ) -> Result<(), WrongType<SmallBox<B, N>>> {
        if self.id != boxed.raw.value_id() {
            return Err(self.wrong_type(boxed.raw.type_name()).with_value(boxed));
        }
        let info = self.vec.element();
        // SAFETY: the value has our type and `B`'s auto traits, and is pinned again in the slot.
        unsafe { self.receive(|slot| boxed.raw.vacate(|value| info.relocate_one(value, slot))) };
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn move_to(&mut self, index: usize, target: &mut Self) -> Result<(), WrongType> {
        check_removal(index, self.vec.len());
        target.check(self.vec.element())?;
        // SAFETY: the index is in bounds, and the target has the same type and bounds.
        unsafe { target.receive(|slot| self.vec.move_out(index, slot)) };
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn swap_move_to(
        &mut self,
        index: usize,
        target: &mut Self,
    ) -> Result<(), WrongType> {
        check_swap_remove(index, self.vec.len());
        target.check(self.vec.element())?;
        // SAFETY: the index is in bounds, and the target has the same type and bounds.
        unsafe { target.receive(|slot| self.vec.swap_move_out(index, slot)) };
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn append(&mut self, other: &mut Self) -> Result<(), WrongType> {
        self.check(other.vec.element())?;
        self.vec.reserve(other.vec.len());
        // SAFETY: the other column has the same type and bounds, and there is room.
        unsafe { self.vec.append_tail(&mut other.vec, 0) };
        Ok(())
    }
}

// SAFETY: it is `Unpin`.
unsafe impl<B: ?Sized + DynAny> Relocatable for ErasedVec<B> {
    const KIND: Kind = Kind::Trivial;
}

// SAFETY: `KIND` is `Trivial`.
unsafe impl<B: ?Sized + DynAny> TriviallyRelocatable for ErasedVec<B> {}
