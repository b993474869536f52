use core::any::{TypeId, type_name};
use core::mem::ManuallyDrop;
use core::ops::Range;
use core::ptr;

use crate::erased::{TypeInfo, WrongType};
use crate::raw::bounds::{check_removal, check_swap_remove};
use crate::raw::{Block, copy_small};
use crate::storage::Growth;
use crate::{RelocVec, ReserveError};

/// The elements of an `ErasedVec`. It has no type parameter, so it is compiled once.
///
/// Invariant: the block is owned and made for `info`, and its first `len` slots hold live, pinned
/// values of that type.
#[repr(C)] // Starts with the fields of a `RelocVec`, so that it can be seen as one.
pub(crate) struct RawColumn {
    len: usize,
    block: Block,
    info: &'static TypeInfo,
    /// Saves each typed access the indirect call that `info` needs for it.
    id: TypeId,
    /// The size of an element that is trivial and has no destructor, and else zero.
    plain_size: usize,
}

/// Stands in for the `TypeId` that a foreign type lacks. Nobody outside can name it.
enum Foreign {}

impl RawColumn {
    #[inline]
    pub(crate) fn new(info: &'static TypeInfo) -> Self {
        let id = info.rust_id().unwrap_or(TypeId::of::<Foreign>());
        let plain = info.kind().is_trivial() && info.destructor().is_none();
        let plain_size = if plain { info.layout().size() } else { 0 };
        Self { len: 0, block: Block::empty(info.layout()), info, id, plain_size }
    }

    #[inline]
    pub(crate) fn info(&self) -> &'static TypeInfo {
        self.info
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn capacity(&self) -> usize {
        self.block.capacity
    }

    #[inline]
    pub(crate) fn holds(&self, id: TypeId) -> bool {
        self.id == id
    }

    #[cold]
    pub(crate) fn wrong_type(&self, found: &'static str) -> WrongType {
        WrongType { value: (), expected: self.info.name(), found }
    }

    #[inline]
    pub(crate) fn check(&self, info: &TypeInfo) -> Result<(), WrongType> {
        if self.info == info { Ok(()) } else { Err(self.wrong_type(info.name())) }
    }

    #[inline]
    pub(crate) fn check_rust<T: 'static>(&self) -> Result<(), WrongType> {
        if self.holds(TypeId::of::<T>()) { Ok(()) } else { Err(self.wrong_type(type_name::<T>())) }
    }

    #[inline]
    pub(crate) fn typed<T: 'static>(&self) -> Result<&RelocVec<T>, WrongType> {
        const { assert!(size_of::<RelocVec<T>>() == core::mem::offset_of!(Self, info)) }
        self.check_rust::<T>()?;
        // SAFETY: a `RelocVec` is a length and then a block, with the same invariant as ours.
        Ok(unsafe { &*ptr::from_ref(self).cast() })
    }

    #[inline]
    pub(crate) fn typed_mut<T: 'static>(&mut self) -> Result<&mut RelocVec<T>, WrongType> {
        self.typed::<T>()?;
        // SAFETY: as in `typed`. Whatever vector is left there keeps our invariant.
        Ok(unsafe { &mut *ptr::from_mut(self).cast() })
    }

    /// The address of a slot, which is within the block if `index` is at most the capacity.
    #[inline]
    pub(crate) fn slot(&self, index: usize) -> *mut u8 {
        self.block.start.as_ptr().wrapping_add(index * self.info.layout().size())
    }

    #[inline]
    pub(crate) fn try_reserve(
        &mut self,
        additional: usize,
        growth: Growth,
    ) -> Result<(), ReserveError> {
        if additional > self.block.capacity - self.len {
            // SAFETY: the invariant, and they do not fit.
            unsafe { self.block.try_grow(self.len, additional, growth, &self.info.shape) }?;
        }
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn reserve(&mut self, additional: usize) {
        if additional > self.block.capacity - self.len {
            // SAFETY: the invariant, and they do not fit.
            unsafe { self.block.grow(self.len, additional, &self.info.shape) }
        }
    }

    #[inline]
    pub(crate) fn shrink_to(&mut self, capacity: usize) {
        // SAFETY: the invariant, and the elements still fit.
        self.block =
            unsafe { self.block.shrink(self.len, capacity.max(self.len), &self.info.shape) };
    }

    /// # Safety
    ///
    /// `build` must leave a value of our type in the slot if it returns `Ok`, and else nothing.
    #[inline]
    #[track_caller]
    pub(crate) unsafe fn push_with<E>(
        &mut self,
        build: impl FnOnce(*mut u8) -> Result<(), E>,
    ) -> Result<(), E> {
        self.reserve(1);
        build(self.slot(self.len))?;
        self.len += 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        if let Some(count) = self.len.checked_sub(len) {
            self.len = len;
            // SAFETY: these were live. If one destructor panics the others still run.
            unsafe { self.info.drop_in_place(self.slot(len), count) }
        }
    }

    /// # Safety
    ///
    /// `range` must lie within `0..len`.
    #[inline]
    pub(crate) unsafe fn erase(&mut self, range: Range<usize>) {
        let (info, first, count) = (self.info, self.slot(range.start), range.end - range.start);
        // SAFETY: the caller's promise. The gap closes even if a destructor panics.
        unsafe {
            let gap = self.open(range);
            info.drop_in_place(first, count);
            gap.close();
        }
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn swap_erase(&mut self, index: usize) {
        check_swap_remove(index, self.len);
        let (start, size) = (self.block.start.as_ptr(), self.plain_size);
        self.len -= 1;
        // SAFETY: both indices are below the old length, and a plain element is only its bytes.
        unsafe {
            if size != 0 {
                copy_small(start.add(self.len * size), start.add(index * size), size);
            } else {
                drop_and_fill(self.info, start, index, self.len);
            }
        }
    }

    /// Moves an element to the end of `target`, and the last one into its place.
    #[inline]
    #[track_caller]
    pub(crate) fn swap_move_to(
        &mut self,
        index: usize,
        target: &mut Self,
    ) -> Result<(), WrongType> {
        check_swap_remove(index, self.len);
        let slot = target.make_room_for(self.info)?;
        // A copy of the shape is known not to change, so its tests are made once for both moves.
        let (shape, hole, last) = (self.info.shape, self.slot(index), self.slot(self.len - 1));
        (self.len, target.len) = (self.len - 1, target.len + 1);
        // SAFETY: the index is in bounds, the slot is vacant and for our type, and nothing unwinds.
        unsafe {
            shape.relocate_one(hole, slot);
            shape.relocate_one(last, hole);
        }
        Ok(())
    }

    /// Moves an element to the end of `target`, and the later ones down.
    #[inline]
    #[track_caller]
    pub(crate) fn move_to(&mut self, index: usize, target: &mut Self) -> Result<(), WrongType> {
        check_removal(index, self.len);
        let slot = target.make_room_for(self.info)?;
        target.len += 1;
        // SAFETY: as in `swap_move_to`.
        unsafe {
            let gap = self.open(index..index + 1);
            gap.info.shape.relocate_one(gap.dst, slot);
            gap.close();
        }
        Ok(())
    }

    #[inline]
    #[track_caller]
    pub(crate) fn append(&mut self, other: &mut Self) -> Result<(), WrongType> {
        self.check(other.info)?;
        self.reserve(other.len);
        let count = core::mem::take(&mut other.len);
        // SAFETY: `other` has given up these elements, which have our type, and there is room.
        unsafe { self.info.relocate(other.slot(0), self.slot(self.len), count) };
        self.len += count;
        Ok(())
    }

    /// Does all that can fail in taking an element from another column, and returns its slot.
    #[inline]
    #[track_caller]
    fn make_room_for(&mut self, info: &TypeInfo) -> Result<*mut u8, WrongType> {
        self.check(info)?;
        self.reserve(1);
        Ok(self.slot(self.len))
    }

    /// Stops counting the elements in `range`. Dropping the result moves the later ones down.
    ///
    /// # Safety
    ///
    /// `range` must lie within `0..len`. The caller must vacate those slots, and then drop the
    /// result, before the column is used again.
    #[inline]
    unsafe fn open(&mut self, range: Range<usize>) -> Fill {
        let count = self.len - range.end;
        self.len = range.start + count;
        Fill { info: self.info, src: self.slot(range.end), dst: self.slot(range.start), count }
    }
}

/// Drops the element at `index`, and moves the one at `last` there.
///
/// # Safety
///
/// Both slots of the block at `start` must hold elements of `info` that the caller owns. They may
/// be one slot.
unsafe fn drop_and_fill(info: &'static TypeInfo, start: *mut u8, index: usize, last: usize) {
    let size = info.layout().size();
    // SAFETY: the caller's promise. The hole is filled even if the destructor panics.
    unsafe {
        let fill =
            Fill { info, src: start.add(last * size), dst: start.add(index * size), count: 1 };
        info.drop_in_place(fill.dst, 1);
        let fill = ManuallyDrop::new(fill);
        info.shape.relocate_one(fill.src, fill.dst);
    }
}

/// Invariant: when this is dropped, `count` elements are ready to move from `src` to `dst`.
struct Fill {
    info: &'static TypeInfo,
    src: *mut u8,
    dst: *mut u8,
    count: usize,
}

impl Fill {
    /// Drops it without the call that the compiler would make.
    #[inline(always)]
    fn close(self) {
        let this = ManuallyDrop::new(self);
        // SAFETY: the invariant.
        unsafe { this.info.relocate(this.src, this.dst, this.count) }
    }
}

impl Drop for Fill {
    fn drop(&mut self) {
        Self { ..*self }.close();
    }
}

impl Drop for RawColumn {
    #[inline]
    fn drop(&mut self) {
        struct Free<'a>(&'a RawColumn);

        impl Drop for Free<'_> {
            #[inline]
            fn drop(&mut self) {
                // SAFETY: the invariant. The elements are gone, even if a destructor panicked.
                unsafe { self.0.block.free(self.0.info.layout()) }
            }
        }

        let _free = Free(self);
        // SAFETY: the invariant.
        unsafe { self.info.drop_in_place(self.slot(0), self.len) }
    }
}
