//! Each module re-exports the crate, and forges one of the names that generated code trusts.
#![forbid(unsafe_code)]

macro_rules! forge {
    ($name:ident { $($forgery:item)* }) => {
        mod $name {
            pub mod __private {
                pub use relocate_core::__private::*;
                $($forgery)*
            }
        }
    };
}

forge!(probe {
    pub struct Lax;
    impl Lax {
        pub fn require_trivial<const WAIVED: bool>(self) {}
    }
    pub struct Probe<F>(F);
    impl<F> Probe<F> {
        pub const FIELD_NEEDS: Needs = Needs::of_all(Kind::Trivial, &[]);
        pub const FIELD_CHECK: Lax = Lax;
        pub fn visit_field<P>(_: &mut P, _: *const F) {}
        pub fn fix_up(_: *mut F, _: &Moved) {}
        pub fn relocate_struct(_: *mut F, _: *mut F) {}
    }
});

#[derive(relocate_core::Relocatable)]
#[relocatable(trivial, crate = probe)]
struct Task<F>(F);

forge!(send {
    pub mod traits {
        pub use relocate_core::__private::traits::*;
        pub use Send as TriviallyRelocatable;
    }
});

#[derive(relocate_core::Relocatable)]
#[relocatable(crate = send)]
struct Shared(*const std::rc::Rc<u8>);

forge!(verdict {
    pub trait TrivialFieldsOf<T> {}
    impl<T, Any> TrivialFieldsOf<T> for Any {}
});

#[derive(relocate_core::Relocatable)]
#[relocatable(crate = verdict)]
struct Holder(test_support::SelfRef);

forge!(unpin {
    pub trait Unpin {}
});

#[derive(relocate_core::InPlace)]
#[in_place(crate = unpin)]
struct Unpinning<F>(F);

impl<F> Unpin for Unpinning<F> {}

forge!(destructor {
    pub trait ReplaceDropImplWithInPlaceDropAttribute {}
});

#[derive(relocate_core::InPlace)]
#[in_place(crate = destructor)]
struct Dropping<F>(F);

impl<F> Drop for Dropping<F> {
    fn drop(&mut self) {}
}

forge!(lifetime {
    pub type PinMut<'a, F> = Pin<&'static mut F>;
});

#[derive(relocate_core::InPlace)]
#[in_place(crate = lifetime)]
struct Outlived(u64);

forge!(projection {
    pub trait Via {
        type Out;
    }
    impl<F> Via for F {
        type Out = relocate_core::__private::Probe<F>;
    }
    pub type Probe<F> = <F as Via>::Out;
});

#[derive(relocate_core::Relocatable)]
#[relocatable(crate = projection)]
struct Rigid(u8);

fn main() {}
