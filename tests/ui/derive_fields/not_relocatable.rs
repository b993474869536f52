use core::marker::PhantomPinned;
use relocate_core::Relocatable;

struct Stuck(PhantomPinned);

#[derive(Relocatable)]
struct Direct {
    id: u32,
    stuck: Stuck,
}

#[derive(Relocatable)]
#[relocatable(memberwise)]
enum Wrapped {
    Some(Option<Stuck>),
}

#[derive(Relocatable)]
struct Generic<T>(T);

const _: bool = relocate_core::is_trivially_relocatable::<Generic<Stuck>>();

fn main() {}
