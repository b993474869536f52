use core::marker::PhantomPinned;
use core::pin::Pin;
use relocate_core::InPlace;

#[derive(InPlace)]
struct Holder {
    pinned: PhantomPinned,
}

fn whole(holder: Pin<&mut Holder>) -> &mut Holder {
    holder.get_mut()
}

fn field(holder: Pin<&mut Holder>) -> &mut PhantomPinned {
    holder.project().pinned.get_mut()
}

fn twice(mut holder: Pin<&mut Holder>) {
    let first = holder.as_mut().project();
    let second = holder.as_mut().project();
    drop((first, second));
}

fn main() {}
