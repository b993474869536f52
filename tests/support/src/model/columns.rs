//! Runs random operations on two columns and on plain vectors of keys, with and without panics and
//! refused allocations, and compares the two after each.

use std::any::Any;

use relocate_containers::{ErasedVec, SmallBox, TypeInfo, unsize};

use super::Choices;
use crate::allocator::refusing;
use crate::{Element, fuse, keys, ledger};

struct Side {
    column: ErasedVec<dyn Any>,
    model: Vec<u32>,
}

/// An operation that drops updates the model first, since a destructor's panic does not stop it.
/// One that builds updates it last, since a constructor's panic does.
fn step<T: Element>(this: &mut Side, other: &mut Side, key: u32, choose: &mut Choices) {
    let Side { column, model } = this;
    let len = model.len();
    let index = choose.up_to(len.saturating_sub(1).min(255));
    match choose.up_to(14) {
        0..=2 => {
            column.emplace(T::new(key)).unwrap();
            model.push(key);
        }
        3 => {
            column.push(T::unpinned(key)).unwrap();
            model.push(key);
        }
        4 => {
            column.push_boxed(SmallBox::<_, 16>::emplace(T::new(key), unsize!())).unwrap();
            model.push(key);
        }
        5 => {
            column.typed_mut().unwrap().emplace_at(index, T::new(key));
            model.insert(index, key);
        }
        6 => {
            let range = choose.range(len);
            model.drain(range.clone());
            column.erase(range);
        }
        7 => {
            let len = choose.up_to(2 * len + 1);
            model.truncate(len);
            column.truncate(len);
        }
        8 if len > 0 => {
            model.swap_remove(index);
            column.swap_erase(index);
        }
        9 if len > 0 => {
            other.model.push(model.remove(index));
            column.move_to(index, &mut other.column).unwrap();
        }
        10 if len > 0 => {
            other.model.push(model.swap_remove(index));
            column.swap_move_to(index, &mut other.column).unwrap();
        }
        11 => {
            model.append(&mut other.model);
            column.append(&mut other.column).unwrap();
        }
        12 => {
            let (additional, refuse) = (choose.up_to(20), choose.flip());
            let fits = additional <= column.capacity() - len;
            let reserve = [ErasedVec::try_reserve, ErasedVec::try_reserve_exact][choose.up_to(1)];
            let result = refusing(refuse, || reserve(column, additional));
            assert_eq!(result.is_ok(), fits || !refuse);
            assert_eq!(result.is_ok(), column.capacity() >= len + additional);
        }
        13 => {
            let (before, floor, refuse) = (column.capacity(), choose.up_to(8), choose.flip());
            refusing(refuse, || column.shrink_to(floor));
            if !refuse && size_of::<T>() != 0 {
                assert_eq!(column.capacity(), floor.max(len).min(before));
            }
        }
        _ => column.reserve(choose.up_to(4)),
    }
}

/// Runs operations until the bytes end.
pub fn run<T: Element>(bytes: &[u8]) {
    let mut choose = Choices(bytes);
    let column = || ErasedVec::with_bounds(TypeInfo::of::<T>());
    let mut sides = [(); 2].map(|()| Side { column: column(), model: Vec::new() });
    // The limit keeps every index within what a choice can express.
    for key in 1..120 {
        if choose.0.is_empty() {
            break;
        }
        let key = if size_of::<T>() == 0 { 0 } else { key };
        sides.swap(0, choose.up_to(1));
        let [this, other] = &mut sides;
        fuse::with_panic_at(choose.panic_at(), || step::<T>(this, other, key, &mut choose));

        for Side { column, model } in &sides {
            assert_eq!(keys::<T>(column.typed().unwrap()), *model);
        }
        if std::mem::needs_drop::<T>() {
            assert_eq!(ledger::live(), sides.iter().map(|side| side.model.len()).sum());
        }
    }
    fuse::with_panic_at(bytes.len() % 5, || drop(sides));
    ledger::assert_all_dropped();
}
