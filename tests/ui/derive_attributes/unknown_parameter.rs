use relocate_core::Relocatable;

#[derive(Relocatable)]
#[relocatable(if = "U: TriviallyRelocatable")]
struct Misspelled<T>(Box<T>);

fn main() {}
