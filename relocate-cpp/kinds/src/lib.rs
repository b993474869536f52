//! The bound classes, and the ways to build, digest and move each of them.

use std::alloc::Layout;
use std::ffi::{CStr, c_char};
use std::marker::PhantomData;

use relocate_core::{Init, Kind, Relocatable, init, relocate_at};
use relocate_cpp::{CppMove, CppType, Inline};

#[allow(missing_docs, reason = "`build/named.txt` lists them")]
mod bridge {
    include!(concat!(env!("OUT_DIR"), "/bridge.rs"));
}
pub use bridge::ffi;

/// The twin of the table in `states.h`.
#[repr(C)]
pub struct Operations {
    /// Builds an object in a vacant slot.
    pub build: unsafe extern "C" fn(slot: *mut u8, state: u32),
    /// Hashes a live object through all of its pointers.
    pub digest: unsafe extern "C" fn(object: *const u8) -> u64,
    /// Moves and destroys in C++. Returns how many special members with a body ran.
    pub r#move: unsafe extern "C" fn(src: *mut u8, dst: *mut u8) -> u32,
    /// Destroys a live object.
    pub destroy: unsafe extern "C" fn(object: *mut u8),
}

unsafe extern "C" {
    static OPERATIONS: Operations;
    #[link_name = "toolchain"]
    safe fn toolchain_name() -> *const c_char;
}

/// The compiler and then the standard library, as in `gcc libstdc++`.
pub fn toolchain() -> &'static str {
    // SAFETY: it is a literal.
    unsafe { CStr::from_ptr(toolchain_name()) }.to_str().expect("ASCII")
}

/// A class that has a row in the table.
pub trait Listed: CppType {
    /// Its row.
    const INDEX: usize;
}

/// A class with its type erased, so that a thousand of them compile quickly.
pub struct Subject {
    index: usize,
    /// Its size and alignment.
    pub layout: Layout,
    /// Why it has its kind.
    pub report: &'static str,
    /// Its kind and Rust's way to move it, unless it is immovable.
    pub relocation: Option<Relocation>,
}

/// A kind, and `relocate_at` for a class of that kind.
pub type Relocation = (Kind, unsafe fn(*mut u8, *mut u8));

impl Subject {
    /// Use [`subject!`], which finds the relocation.
    pub const fn new<T: Listed>(relocation: Option<Relocation>) -> Self {
        let (layout, report) = (Layout::new::<Inline<T>>(), Inline::<T>::REPORT);
        Self { index: T::INDEX, layout, report, relocation }
    }

    /// Its row of the table.
    pub fn operations(&self) -> &'static Operations {
        // SAFETY: the symbol starts an array with a row for each index.
        unsafe { &*(&raw const OPERATIONS).add(self.index) }
    }
}

/// Has a `RELOCATION` of its own only if `T` can be moved.
pub struct Ask<T>(PhantomData<T>);

impl<T: CppMove> Ask<T> {
    /// Wins over the trait's.
    pub const RELOCATION: Option<Relocation> = Some((Inline::<T>::KIND, |src, dst| {
        // SAFETY: the caller of the function pointer passes a live source and a vacant target.
        unsafe { relocate_at::<Inline<T>>(src.cast(), dst.cast()) }
    }));
}

/// What [`Ask`] falls back on.
pub trait Otherwise {
    /// For an immovable class.
    const RELOCATION: Option<Relocation> = None;
}

impl<T> Otherwise for Ask<T> {}

/// The [`Subject`] for a class.
#[macro_export]
macro_rules! subject {
    ($class:ty) => {{
        #[allow(unused_imports)]
        use $crate::Otherwise as _;
        $crate::Subject::new::<$class>($crate::Ask::<$class>::RELOCATION)
    }};
}

include!(concat!(env!("OUT_DIR"), "/lists.rs"));

/// The seeded classes.
pub fn random() -> &'static [Subject] {
    RANDOM
}

/// An object in one of its states.
pub fn build<T: Listed>(state: usize) -> impl Init<Inline<T>> {
    let build = Subject::new::<T>(None).operations().build;
    // SAFETY: the row is that of `T`, and its function fills the slot.
    unsafe {
        init::from_raw(move |slot: *mut Inline<T>| {
            build(slot.cast(), state as u32);
            Ok(())
        })
    }
}

/// A hash of the object, taken through all of its pointers.
pub fn digest<T: Listed>(object: &Inline<T>) -> u64 {
    // SAFETY: the row is that of `T`, and the object is live.
    unsafe { (Subject::new::<T>(None).operations().digest)((&raw const *object).cast()) }
}
