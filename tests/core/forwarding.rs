//! Holders in unusual states. `tests/warrants` takes each holder through every move.

use std::cell::{Cell, OnceCell, RefCell, UnsafeCell};
use std::cmp::Reverse;
use std::mem;
use std::ops::{Bound, ControlFlow};
use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};
use std::task::Poll;

use relocate_core::{Kind, Relocatable, relocate_at};
use test_support::{Element, Node, SelfRef, for_each_element, ledger};

use crate::places::Places;

/// Pins the element that `find` finds, relocates the holder, and lets `inspect` see the result.
/// Returns how many hooks ran.
fn forward<T: Element, W: Relocatable>(
    holder: W,
    find: impl Fn(&mut W) -> Option<&mut T>,
    inspect: impl FnOnce(&W),
) -> usize {
    let (src, dst) = (Places::<W>::new(1), Places::<W>::new(1));
    // SAFETY: the holder is moved only by `relocate_at`, and dropped where it arrives.
    unsafe {
        src.at(0).write(holder);
        let before = find(&mut *src.at(0)).map(|element| {
            let key = element.key();
            Pin::new_unchecked(element).settle();
            key
        });
        let counts = ledger::count(|| relocate_at(src.at(0), dst.at(0)));
        drop(src);
        assert_eq!(find(&mut *dst.at(0)).map(|element| element.key()), before);
        inspect(&*dst.at(0));
        dst.at(0).drop_in_place();
        counts.relocated
    }
}

fn each_holder_runs_the_hook_once<T: Element>() {
    let new = || T::unpinned(7);
    macro_rules! bound_by {
        ($holder:expr, $pattern:pat => $element:ident) => {
            forward::<T, _>(
                $holder,
                |it| if let $pattern = it { Some($element) } else { None },
                |_| (),
            )
        };
    }
    let hooks = [
        bound_by!(Some(new()), Some(it) => it),
        bound_by!(Ok::<_, T>(new()), Ok(it) => it),
        bound_by!(Err::<T, _>(new()), Err(it) => it),
        bound_by!(Bound::Included(new()), Bound::Included(it) => it),
        bound_by!(Bound::Excluded(new()), Bound::Excluded(it) => it),
        bound_by!(ControlFlow::<_, T>::Break(new()), ControlFlow::Break(it) => it),
        bound_by!(ControlFlow::<T, _>::Continue(new()), ControlFlow::Continue(it) => it),
        bound_by!(Poll::Ready(new()), Poll::Ready(it) => it),
        bound_by!(Some((1u8, [Reverse(new())])), Some((1, [Reverse(it)])) => it),
        forward(UnsafeCell::new(new()), |it| Some(it.get_mut()), |_| ()),
        forward(Cell::new(new()), |it| Some(it.get_mut()), |_| ()),
        forward(RefCell::new(new()), |it| Some(it.get_mut()), |it| drop(it.borrow_mut())),
        forward(OnceCell::from(new()), OnceCell::get_mut, |_| ()),
        forward(OnceLock::from(new()), OnceLock::get_mut, |_| ()),
        forward(Mutex::new(new()), |it| it.get_mut().ok(), |it| assert!(it.try_lock().is_ok())),
        forward(RwLock::new(new()), |it| it.get_mut().ok(), |it| assert!(it.try_write().is_ok())),
    ];
    assert_eq!(hooks, [1; 16]);
}
for_each_element!(each_holder_runs_the_hook_once: fix_up SelfRef, custom Node);

fn an_empty_holder_runs_no_hook<T: Element>() {
    let hooks = [
        forward(None::<T>, Option::as_mut, |it| assert!(it.is_none())),
        forward(Err::<T, _>(9u64), |it| it.as_mut().ok(), |it| assert_eq!(*it, Err(9))),
        forward(OnceCell::<T>::new(), OnceCell::get_mut, |it| assert!(it.get().is_none())),
        forward(OnceLock::<T>::new(), OnceLock::get_mut, |it| assert!(it.get().is_none())),
        forward::<T, _>(Poll::<T>::Pending, |_| None, |it| assert!(it.is_pending())),
        forward::<T, _>(Bound::<T>::Unbounded, |_| None, |it| assert_eq!(*it, Bound::Unbounded)),
    ];
    assert_eq!(hooks, [0; 6]);
}
for_each_element!(an_empty_holder_runs_no_hook);

#[test]
fn a_tag_in_the_niche_of_a_custom_value_arrives() {
    type Nested = Option<Option<Result<Node, u8>>>;
    assert_eq!(size_of::<Nested>(), size_of::<Node>());
    let states: [fn() -> Nested; 4] =
        [|| None, || Some(None), || Some(Some(Err(9))), || Some(Some(Ok(Node::unpinned(7))))];
    for (state, hooks) in states.into_iter().zip([0, 0, 0, 1]) {
        let same = |moved: &Nested| assert_eq!(*moved, state());
        assert_eq!(forward(state(), |it| it.as_mut()?.as_mut()?.as_mut().ok(), same), hooks);
    }
    ledger::assert_all_dropped();
}

#[test]
fn a_fix_up_value_that_shares_its_bytes_with_a_custom_one_is_repaired() {
    let holder = Err::<Node, _>(SelfRef::unpinned(7));
    assert_eq!(forward(holder, |it| it.as_mut().err(), |_| ()), 1);
}

#[test]
fn the_bytes_of_a_custom_value_are_never_copied() {
    /// Arrives with a mark if the target held its bytes before the hook ran.
    struct Wary(u64);
    // SAFETY: the hook writes the only field. This test's targets are initialized.
    unsafe impl Relocatable for Wary {
        const KIND: Kind = Kind::Custom;

        unsafe fn relocate(src: *mut Self, dst: *mut Self) {
            // SAFETY: both places are initialized.
            unsafe { (*dst).0 = if (*dst).0 == (*src).0 { 0 } else { (*src).0 } }
        }
    }
    fn arrives<W: Relocatable>(wrap: fn(Wary) -> W, find: fn(W) -> Wary) {
        let (mut src, mut dst) = (mem::ManuallyDrop::new(wrap(Wary(7))), wrap(Wary(1)));
        // SAFETY: the source is not used again, and the target holds plain data.
        unsafe { relocate_at(&raw mut *src, &raw mut dst) };
        assert_eq!(find(dst).0, 7);
    }
    arrives(Some, Option::unwrap);
    arrives(|it| (1u8, it), |it| it.1);
    arrives(RefCell::new, RefCell::into_inner);
    arrives(Mutex::new, |it| it.into_inner().unwrap());
}

fn panic_holding<G>(guard: G) {
    let unwind = move || {
        let _guard = guard;
        panic::resume_unwind(Box::new(()));
    };
    panic::catch_unwind(AssertUnwindSafe(unwind)).unwrap_err();
}

fn a_poisoned_lock_stays_poisoned<T: Element>() {
    let (mutex, lock) = (Mutex::new(T::unpinned(7)), RwLock::new(T::unpinned(7)));
    panic_holding(mutex.lock());
    panic_holding(lock.write());
    forward(
        mutex,
        |it| Some(it.get_mut().unwrap_or_else(PoisonError::into_inner)),
        |it| assert!(it.is_poisoned()),
    );
    forward(
        lock,
        |it| Some(it.get_mut().unwrap_or_else(PoisonError::into_inner)),
        |it| assert!(it.is_poisoned()),
    );
}
for_each_element!(a_poisoned_lock_stays_poisoned);

fn a_forgotten_guard_neither_blocks_nor_is_released<T: Element>() {
    let new = || T::unpinned(7);
    let (cell, mutex, lock) = (RefCell::new(new()), Mutex::new(new()), RwLock::new(new()));
    mem::forget((cell.borrow_mut(), mutex.lock(), lock.read()));
    forward(cell, |it| Some(it.get_mut()), |it| assert!(it.try_borrow().is_err()));
    forward(mutex, |it| it.get_mut().ok(), |it| assert!(it.try_lock().is_err()));
    forward(lock, |it| it.get_mut().ok(), |it| assert!(it.try_write().is_err()));
}
for_each_element!(a_forgotten_guard_neither_blocks_nor_is_released);

fn a_once_lock_whose_initializer_panicked_is_empty<T: Element>() {
    let lock = OnceLock::<T>::new();
    let fail = || _ = lock.get_or_init(|| panic::resume_unwind(Box::new(())));
    panic::catch_unwind(AssertUnwindSafe(fail)).unwrap_err();
    let refill = |it: &OnceLock<T>| assert_eq!(it.get_or_init(|| T::unpinned(7)).key(), 7);
    assert_eq!(forward(lock, OnceLock::get_mut, refill), 0);
}
for_each_element!(a_once_lock_whose_initializer_panicked_is_empty);
