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
//! use core::cell::Cell;
//! use core::marker::PhantomPinned;
//! use relocate_core::{Emplace, Init, Relocatable, emplace, init};
//!
//! #[derive(Relocatable)]
//! struct Cursor {
//!     buf: [u8; 4],
//!     #[relocatable(rebase)] // points into `buf`, and follows each move
//!     at: Cell<*const u8>,
//!     _pin: PhantomPinned,
//! }
//!
//! /// Returns a recipe, which runs at the cursor's final address.
//! fn cursor(buf: [u8; 4]) -> impl Init<Cursor> {
//!     init::value(Cursor { buf, at: Cell::new(core::ptr::null()), _pin: PhantomPinned })
//!         .then(|cursor| cursor.at.set(&cursor.buf[1]))
//! }
//!
//! emplace!(let mut local = cursor(*b"here"));
//! let mut boxed = Box::emplace(cursor(*b"heap"));
//! relocate_core::swap(local.as_mut(), boxed.as_mut());
//! assert_eq!((&boxed.buf, boxed.at.get()), (b"here", &raw const boxed.buf[1]));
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
/// | `unsafe(with = path)` | `unsafe fn(src: *mut Self, dst: *mut Self)` does the whole move. |
/// | `crate = path` | Where to find a renamed or re-exported `relocate_core`. |
///
/// | On a field | Meaning |
/// | --- | --- |
/// | `rebase` | This [pointer](Rebase) follows the move if it points into the value. |
/// | `rebase(inclusive)` | It also follows if it points just past the value's end. |
/// | `unsafe(trivial)` | A byte copy moves this field, whatever its type says. |
///
/// The safe attributes waive only the type's own `PhantomPinned`; every other field is still
/// checked. Whoever writes `unsafe(…)` takes on the [trait's duties](trait@Relocatable#safety),
/// and the `unsafe_code` lint reports it.
#[cfg(feature = "derive")]
pub use relocate_derive::Relocatable;

/// Implements [`InPlace`](trait@InPlace) for a struct, which pins all of its fields.
///
/// The struct is [`Unpin`] exactly when its fields are. It cannot be packed, or implement `Unpin`
/// or [`Drop`] itself, since each of those could move a pinned field.
///
/// | `#[in_place(…)]` on the type | Meaning |
/// | --- | --- |
/// | `drop = path` | A destructor, `fn(Pin<&mut Self>)`. The fields are dropped after it. |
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
