use core::marker::PhantomPinned;
use relocate_core::Relocatable;

struct Stream {
    next_in: *const u8,
    avail_in: u32,
}

union Either {
    pointer: *const u8,
    number: u8,
}

#[repr(C, packed)]
struct Packed(u8, *const u8);

struct Handle(Stream);

impl core::ops::Deref for Handle {
    type Target = Stream;

    fn deref(&self) -> &Stream {
        &self.0
    }
}

impl core::ops::DerefMut for Handle {
    fn deref_mut(&mut self) -> &mut Stream {
        &mut self.0
    }
}

struct Stuck(*const u8, PhantomPinned);

#[derive(Relocatable)]
struct Misspelled(#[relocatable(rebase(fields(next_inn)))] Stream, PhantomPinned);

#[derive(Relocatable)]
struct Number(#[relocatable(rebase(fields(avail_in)))] Stream, PhantomPinned);

#[derive(Relocatable)]
struct Behind(#[relocatable(rebase(fields(next_in)))] Handle, PhantomPinned);

#[derive(Relocatable)]
struct InUnion(#[relocatable(rebase(fields(pointer)))] Either, PhantomPinned);

#[derive(Relocatable)]
struct Unaligned(#[relocatable(rebase(fields(1)))] Packed, PhantomPinned);

#[derive(Relocatable)]
struct Pinned(#[relocatable(rebase(fields(0)))] Stuck, PhantomPinned);

#[derive(Relocatable)]
struct Twice(#[relocatable(rebase(fields(next_in, r#next_in)))] Stream, PhantomPinned);

#[derive(Relocatable)]
struct Empty(#[relocatable(rebase(fields()))] Stream, PhantomPinned);

fn main() {}
