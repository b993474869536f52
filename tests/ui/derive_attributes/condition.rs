use relocate_core::Relocatable;

#[derive(Relocatable)]
#[relocatable(if = "T: Copy")]
struct OtherBound<T>(T);

#[derive(Relocatable)]
#[relocatable(if = "T: TriviallyRelocatable + Send")]
struct ExtraBound<T>(T);

#[derive(Relocatable)]
#[relocatable(if = "")]
struct Empty<T>(T);

#[derive(Relocatable)]
#[relocatable(if = "T: TriviallyRelocatable {} (")]
struct Unbalanced<T>(T);

#[derive(Relocatable)]
#[relocatable(if = T: TriviallyRelocatable)]
struct Unquoted<T>(T);

fn main() {}
