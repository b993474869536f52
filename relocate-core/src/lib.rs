//! Moves the values that Rust cannot move: pinned, self-referential and C++ objects.
//!
//! To *relocate* a value is to end its life at one address and begin it at another, in one step
//! and with no `Drop` call. A [`Relocatable`] type allows that even while it is pinned, and its
//! [`Kind`] says what the move costs. Such values can live side by side in a growable container
//! (see `relocate-containers`) instead of in a box each.
//!
//! You do not need this crate for a type that is [`Unpin`]: it is fine in a `Vec`.
//!
//! ```
//! use core::marker::PhantomPinned;
//! use relocate_core::{emplace, init, prelude::*};
//!
//! #[derive(InPlace, Relocatable)]
//! struct Cursor {
//!     buf: [u8; 4],
//!     #[relocatable(rebase)] // points into `buf`, and follows each move
//!     at: *mut u8,
//!     _pin: PhantomPinned,
//! }
//!
//! /// Returns a recipe, which runs at the cursor's final address.
//! fn cursor(buf: [u8; 4]) -> impl Init<Cursor> {
//!     init::value(Cursor { buf, at: core::ptr::null_mut(), _pin: PhantomPinned })
//!         .then(|this| *this.project().at = this.part_ptr(|this| &this.buf[1]))
//! }
//!
//! emplace!(let mut local = cursor(*b"here"));
//! let mut boxed = Box::emplace(cursor(*b"heap"));
//! relocate_core::swap(local.as_mut(), boxed.as_mut());
//!
//! // SAFETY: `at` points into `buf`, which nothing borrows.
//! unsafe { *boxed.at = (*boxed.at).to_ascii_uppercase() };
//! assert_eq!(&boxed.buf, b"hEre");
//! ```
//!
//! # Features
//!
//! `alloc`, `std` and `derive` are on by default. Without them the crate is `no_std`, needs no
//! allocator and has no dependencies.
//!
//! These are off by default:
//!
//! - `testing` adds the module of that name, which checks a warrant or a hook from a test.
//! - `serde` makes [`Unpinned`] serialize as what it holds.
//! - `moveit` and `pinned-init` add adapters for those crates' constructors to [`init`](mod@init).
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;
mod assign;
mod clone_init;
mod impls;
mod in_place;
pub mod init;
mod kind;
mod locate;
mod moved;
pub mod prelude;
pub mod raw;
mod rebase;
mod relocatable;
pub mod slice;
#[cfg(feature = "testing")]
pub mod testing;
pub mod transition;
mod unpinned;

pub use assign::Assign;
pub use clone_init::CloneInit;
pub use in_place::InPlace;
#[cfg(feature = "alloc")]
pub use init::Emplace;
pub use init::{Init, TakePin};
pub use kind::Kind;
pub use locate::Locate;
pub use moved::Moved;
pub use raw::{relocate_at, uninitialized_relocate};
pub use rebase::Rebase;
pub use relocatable::{Relocatable, TriviallyRelocatable, is_trivially_relocatable};
pub use slice::swap;
pub use transition::Transition;
pub use unpinned::Unpinned;

/// Implements [`Relocatable`](trait@Relocatable), and [`TriviallyRelocatable`] where it holds.
///
/// With no attribute a type is as relocatable as its fields. A field of a foreign [`Unpin`] type
/// is trivial, as long as its type names no type or const parameter.
///
/// ```
/// use core::marker::PhantomPinned;
/// use relocate_core::{Kind, Relocatable};
///
/// #[derive(Relocatable)]
/// struct Cursor {
///     buf: [u8; 24],
///     #[relocatable(rebase)]
///     at: *const u8,
///     _pin: PhantomPinned,
/// }
///
/// #[derive(Relocatable)]
/// struct Row<T> {
///     name: String,
///     value: T,
/// }
///
/// assert_eq!(Row::<u32>::KIND, Kind::Trivial);
/// assert_eq!(Row::<Cursor>::KIND, Kind::FixUp);
/// ```
///
/// A [`PhantomPinned`](core::marker::PhantomPinned) field says that the address matters, so it
/// takes an attribute to say how.
///
/// | `#[relocatable(…)]` on the type | Meaning |
/// | --- | --- |
/// | `trivial` | My own `PhantomPinned` does not tie me to my address. |
/// | `if = "T: TriviallyRelocatable"` | Trivial exactly when the predicates hold; my own hook is then skipped. |
/// | `memberwise` | I am as relocatable as my fields, in spite of my own `PhantomPinned`. |
/// | `unsafe(fix_up = path)` | After the fields are repaired, call `unsafe fn(this: *mut Self, moved: &Moved)`. |
/// | `unsafe(relink = path)` | After the fields are moved, call such a function to tell other values. |
/// | `unsafe(with = path)` | `unsafe fn(src: *mut Self, dst: *mut Self)` does the whole move. |
/// | `crate = path` | Where to find a renamed or re-exported `relocate_core`. |
///
/// | On a field | Meaning |
/// | --- | --- |
/// | `rebase` | This [pointer](Rebase) follows the move if it points into the value. |
/// | `rebase(inclusive)` | It also follows if it points just past the value's end. |
/// | `rebase(fields(a, b))` | These pointer members of a foreign struct follow. It combines with `inclusive`. |
/// | `unpin` | This field's type is `Unpin`, so a byte copy moves it. |
/// | `unsafe(trivial)` | A byte copy moves this field, whatever its type says. |
///
/// A type with a `rebase` field cannot be [`Clone`]. Derive [`CloneInit`](derive@CloneInit) instead.
///
/// The safe attributes waive only the type's own `PhantomPinned`; every other field is still
/// checked. Whoever writes `unsafe(…)` takes on the [trait's duties](trait@Relocatable#safety),
/// and the `unsafe_code` lint reports it.
#[cfg(feature = "derive")]
pub use relocate_derive::Relocatable;

/// Implements [`InPlace`](trait@InPlace) for a struct or an enum, which pins all of its fields.
///
/// The type is [`Unpin`] exactly when its fields are. It cannot be packed, or implement `Unpin`
/// or [`Drop`] itself, since each of those could move a pinned field. An enum must be `#[repr(C)]`
/// or, say, `#[repr(C, u8)]`, so that its variants can be built in place.
///
/// | `#[in_place(…)]` on the type | Meaning |
/// | --- | --- |
/// | `drop = path` | A destructor, `fn(Pin<&mut Self>)`. The fields are dropped after it. |
/// | `project = Name`, `project_ref = Name` | Names the projection, so that you can `match` on it. |
/// | `parts = Name` | Implements [`Transition`] for an enum, and names its parts. |
/// | `crate = path` | Where to find a renamed or re-exported `relocate_core`. |
///
/// ```
/// use core::pin::Pin;
/// use relocate_core::InPlace;
///
/// #[derive(InPlace)]
/// #[in_place(drop = Self::close)]
/// struct Session<'a, T> {
///     open: &'a mut bool,
///     state: T,
/// }
///
/// impl<T> Session<'_, T> {
///     fn close(self: Pin<&mut Self>) {
///         **self.project().open = false;
///     }
/// }
///
/// let mut open = true;
/// drop(Session { open: &mut open, state: () });
/// assert!(!open);
/// ```
#[cfg(feature = "derive")]
pub use relocate_derive::InPlace;

/// Implements [`CloneInit`](trait@CloneInit) by copying each field in place. Each `rebase` pointer
/// into the original then follows into the copy.
///
/// The type must derive [`InPlace`](derive@InPlace), and have no hook. Each field must be [`Clone`]
/// or `CloneInit`, or an `Option`, array, tuple or pinned box of such types.
///
/// ```
/// use core::marker::PhantomPinned;
/// use relocate_core::{emplace, init, prelude::*};
///
/// #[derive(CloneInit, InPlace, Relocatable)]
/// struct Cursor {
///     buf: [u8; 4],
///     #[relocatable(rebase)]
///     at: *mut u8,
///     _pin: PhantomPinned,
/// }
///
/// let cursor = Cursor { buf: [1; 4], at: core::ptr::null_mut(), _pin: PhantomPinned };
/// emplace!(let cursor = init::value(cursor).then(|this| {
///     *this.project().at = this.part_ptr(|this| &this.buf[2]);
/// }));
/// emplace!(let copy = cursor.clone_init());
///
/// // SAFETY: `at` points into the copy's `buf`, which nothing borrows.
/// unsafe { *copy.at += 1 };
/// assert_eq!((cursor.buf, copy.buf), ([1; 4], [1, 1, 2, 1]));
/// ```
///
/// A pointer to anywhere else is copied as it is. If one may point into a heap block that the value
/// owns, write the impl by hand.
#[cfg(feature = "derive")]
pub use relocate_derive::CloneInit;

/// Implements [`Rebase`](trait@Rebase) for a plain struct of pointers, so that a parent can mark it
/// `rebase` and have them follow the *parent*.
///
/// ```
/// use core::marker::PhantomPinned;
/// use relocate_core::{Kind, prelude::*};
///
/// #[derive(Clone, Copy, Rebase)]
/// struct Span {
///     start: *const u8,
///     len: usize,
/// }
///
/// #[derive(Relocatable)]
/// struct Request {
///     text: [u8; 256],
///     #[relocatable(rebase)]
///     headers: [Span; 8],
///     _pin: PhantomPinned,
/// }
///
/// assert_eq!(Request::KIND, Kind::FixUp);
/// ```
///
/// Each field is `Rebase`, a number or a `PhantomData`, unless it says otherwise.
///
/// | `#[rebase(…)]` | Meaning |
/// | --- | --- |
/// | `skip`, on a field | This field holds no pointer into the parent. |
/// | `inclusive`, on a field | It also follows if it points just past the parent's end. |
/// | `crate = path`, on the type | Where to find a renamed or re-exported `relocate_core`. |
#[cfg(feature = "derive")]
pub use relocate_derive::Rebase;
