use core::marker::PhantomPinned;
use relocate_core::Relocatable;

#[derive(Clone, Relocatable)]
struct Line {
    text: [u8; 16],
    #[relocatable(rebase)]
    word: *const u8,
    _pin: PhantomPinned,
}

#[derive(Relocatable)]
struct Borrowing<'a>(&'a str, #[relocatable(rebase)] *const u8, PhantomPinned);

impl Clone for Borrowing<'static> {
    fn clone(&self) -> Self {
        Self(self.0, self.1, PhantomPinned)
    }
}

#[derive(Relocatable, Clone)]
struct Generic<T>(T, #[relocatable(rebase)] *const T, PhantomPinned);

fn main() {}
