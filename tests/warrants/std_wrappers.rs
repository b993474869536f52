//! The std types that hold their contents inline, in each variant, over elements of each kind.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell, UnsafeCell};
use std::cmp::Reverse;
use std::num::{Saturating, Wrapping};
use std::ops::{Bound, ControlFlow};
use std::panic::AssertUnwindSafe;
use std::pin::Pin;
use std::sync::{Mutex, OnceLock, RwLock};
use std::task::Poll;

use relocate_core::testing::check;
use relocate_core::{Init, Relocatable, init};
use test_support::{Element, Node, SelfRef, for_each_element};

/// Checks what `wrap` makes of an index and a source of elements, after pinning those that `find`
/// finds in it.
fn check_holder<T: Element, W: Relocatable>(
    wrap: impl Fn(usize, &dyn Fn() -> T) -> W,
    find: impl Fn(&W) -> Vec<*const T>,
    find_mut: impl Fn(&mut W) -> Vec<&mut T>,
) {
    let new = |index: usize| {
        let next = Cell::new(100 * index as u32);
        init::value(wrap(index, &|| T::unpinned(next.replace(next.get() + 1)))).then(|holder| {
            // SAFETY: the holder is pinned, and the elements are never moved out of it.
            unsafe {
                let elements = find_mut(holder.get_unchecked_mut());
                elements.into_iter().for_each(|element| Pin::new_unchecked(element).settle());
            }
        })
    };
    // SAFETY: `find` points to live elements, which nothing is changing.
    let key = |element: *const T| unsafe { (*element).key() };
    check(new, |holder| find(holder).into_iter().map(key).collect::<Vec<_>>());
}

/// Checks a holder whose elements a pattern can bind. `$new` makes an element.
macro_rules! by_pattern {
    (|$index:pat_param, $new:ident| $wrap:expr, $($pattern:pat => [$($element:ident),*]),*) => {
        #[allow(unreachable_patterns, reason = "structs always match")]
        check_holder::<T, _>(
            |$index, $new| $wrap,
            |holder| match holder { $($pattern => vec![$($element),*],)* _ => vec![] },
            |holder| match holder { $($pattern => vec![$($element),*],)* _ => vec![] },
        )
    };
}

fn enums<T: Element>() {
    by_pattern!(|index, new| (index % 2 == 0).then(new), Some(a) => [a]);
    by_pattern!(|index, new| if index % 2 == 0 { Ok(new()) } else { Err((1u8, new())) },
        Ok(a) | Err((_, a)) => [a]);
    by_pattern!(|index, new| if index % 2 == 0 { Ok(new()) } else { Err(index as u8) },
        Ok(a) => [a]);
    by_pattern!(|index, new| match index % 3 {
        0 => Bound::Included(new()),
        1 => Bound::Excluded(new()),
        _ => Bound::Unbounded,
    }, Bound::Included(a) | Bound::Excluded(a) => [a]);
    by_pattern!(|index, new| match index % 2 {
        0 => ControlFlow::Break(new()),
        _ => ControlFlow::Continue([new(), new()]),
    }, ControlFlow::Break(a) => [a], ControlFlow::Continue([a, b]) => [a, b]);
    by_pattern!(|index, new| if index % 2 == 0 { Poll::Ready(new()) } else { Poll::Pending },
        Poll::Ready(a) => [a]);
    by_pattern!(|index, new| (index % 3 > 0).then(|| (index % 3 > 1).then(new)),
        Some(Some(a)) => [a]);
}
for_each_element!(enums);

fn cow<T: Element>() {
    let lent = T::unpinned(1);
    check_holder::<T, _>(
        |index, new| if index % 2 == 0 { Cow::Owned(new()) } else { Cow::Borrowed(&lent) },
        |cow| vec![&raw const **cow],
        |cow| match cow {
            Cow::Owned(element) => vec![element],
            Cow::Borrowed(_) => vec![],
        },
    );
}
for_each_element!(cow);

fn aggregates<T: Element>() {
    by_pattern!(|_, new| [new(), new(), new()], [a, b, c] => [a, b, c]);
    by_pattern!(|_, new| [[new()], [new()]], [[a], [b]] => [a, b]);
    check(|_| init::value::<[T; 0]>([]), |none| none.len());
    by_pattern!(|_, new| (new(),), (a,) => [a]);
    by_pattern!(|_, new| (1u8, new(), String::from("between"), new()), (_, a, _, b) => [a, b]);
    by_pattern!(|_, new| (new(), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, new()), (a, .., b) => [a, b]);
    by_pattern!(|_, new| Reverse(new()), Reverse(a) => [a]);
    by_pattern!(|_, new| Saturating(new()), Saturating(a) => [a]);
    by_pattern!(|_, new| Wrapping(new()), Wrapping(a) => [a]);
    by_pattern!(|_, new| AssertUnwindSafe(new()), AssertUnwindSafe(a) => [a]);
    by_pattern!(|_, new| new()..new(), std::ops::Range { start, end } => [start, end]);
    by_pattern!(|_, new| new().., std::ops::RangeFrom { start } => [start]);
    by_pattern!(|_, new| ..new(), std::ops::RangeTo { end } => [end]);
    by_pattern!(|_, new| ..=new(), std::ops::RangeToInclusive { end } => [end]);
}
for_each_element!(aggregates);

/// A `FixUp` element in a holder that another element makes `Custom`.
fn beside_a_custom_element<T: Element>() {
    by_pattern!(|_, new| (Node::unpinned(0), new()), (_, a) => [a]);
    by_pattern!(|_, new| Ok::<_, Node>(new()), Ok(a) => [a]);
    by_pattern!(|_, new| Err::<SelfRef, _>(new()), Err(a) => [a]);
}
for_each_element!(beside_a_custom_element);

fn cells<T: Element>() {
    macro_rules! cell {
        ($type:ident, |$cell:ident| $find:expr, $find_mut:expr) => {
            check_holder::<T, _>(
                |_, new| $type::new(new()),
                |$cell| vec![$find],
                |$cell| vec![$find_mut],
            )
        };
    }
    cell!(UnsafeCell, |cell| cell.get(), cell.get_mut());
    cell!(Cell, |cell| cell.as_ptr(), cell.get_mut());
    cell!(RefCell, |cell| &raw const *cell.borrow(), cell.get_mut());
    cell!(Mutex, |cell| &raw const *cell.lock().unwrap(), cell.get_mut().unwrap());
    cell!(RwLock, |cell| &raw const *cell.read().unwrap(), cell.get_mut().unwrap());

    macro_rules! once {
        ($type:ident) => {
            check_holder::<T, _>(
                |index, new| if index % 2 == 0 { $type::from(new()) } else { $type::new() },
                |cell| cell.get().map(std::ptr::from_ref).into_iter().collect(),
                |cell| cell.get_mut().into_iter().collect(),
            )
        };
    }
    once!(OnceCell);
    once!(OnceLock);
}
for_each_element!(cells);
