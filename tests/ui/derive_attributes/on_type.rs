use relocate_core::Relocatable;

#[derive(Relocatable)]
#[relocatable(trivially)]
struct Unknown;

#[derive(Relocatable)]
#[relocatable]
struct Bare;

#[derive(Relocatable)]
#[relocatable(trivial = true)]
struct Valued;

#[derive(Relocatable)]
#[relocatable(memberwise)]
#[relocatable(memberwise)]
struct Twice;

#[derive(Relocatable)]
#[relocatable(rebase)]
struct FieldOption;

#[derive(Relocatable)]
#[relocatable(fix_up = repair)]
struct SafeHook;

#[derive(Relocatable)]
#[relocatable(unsafe(with = "transfer"))]
struct Quoted;

#[derive(Relocatable)]
#[relocatable(unsafe(with = transfer()))]
struct Called;

#[derive(Relocatable)]
#[relocatable(unsafe(trivial))]
struct Overruled;

#[derive(Relocatable)]
#[relocatable(unsafe())]
struct Empty;

#[derive(Relocatable)]
enum OnVariant {
    #[relocatable(trivial)]
    Only,
}

// A mistake is reported once, and not again at each use.
const _: bool = relocate_core::is_trivially_relocatable::<Unknown>();

fn main() {}
