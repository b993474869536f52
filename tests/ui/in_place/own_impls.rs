use core::marker::PhantomPinned;
use relocate_core::InPlace;

struct Local(PhantomPinned);

#[derive(InPlace)]
struct Dropped<T>(T);

impl<T> Drop for Dropped<T> {
    fn drop(&mut self) {}
}

#[derive(InPlace)]
struct Concrete(Local);

impl Unpin for Concrete {}

#[derive(InPlace)]
struct Generic<T>(T);

impl Unpin for Generic<Local> {}

fn main() {}
