use relocate_core::Relocatable;

struct PhantomPinned(core::marker::PhantomPinned);
struct PhantomData<T>(T);

#[derive(Relocatable)]
#[relocatable(trivial)]
struct FalsePin {
    pin: PhantomPinned,
}

#[derive(Relocatable)]
struct FalseData<T> {
    data: PhantomData<T>,
}

fn main() {}
