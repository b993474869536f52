use relocate_core::Relocatable;

#[derive(Relocatable)]
#[relocatable(trivial, if = "T: TriviallyRelocatable")]
struct TrivialAndIf<T>(T);

#[derive(Relocatable)]
#[relocatable(memberwise, trivial)]
struct TrivialAndMemberwise;

#[derive(Relocatable)]
#[relocatable(trivial, unsafe(fix_up = repair))]
struct TrivialAndHook;

#[derive(Relocatable)]
#[relocatable(unsafe(fix_up = repair, with = transfer))]
struct TwoHooks;

#[derive(Relocatable)]
#[relocatable(memberwise, unsafe(with = transfer))]
struct MemberwiseAndWith;

#[derive(Relocatable)]
#[relocatable(unsafe(with = transfer))]
struct RebaseAndWith(#[relocatable(rebase)] *const u8);

#[derive(Relocatable)]
#[relocatable(trivial)]
struct RebaseAndTrivial(#[relocatable(rebase)] *const u8);

#[derive(Relocatable)]
#[repr(C, packed)]
struct RebaseAndPacked(#[relocatable(rebase)] *const u8);

fn main() {}
