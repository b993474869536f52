//! Vectors as elements and as fields.

use std::mem::MaybeUninit;
use std::pin::{Pin, pin};

use relocate_containers::prelude::*;
use relocate_containers::storage::{Fixed, Reserve, Small};
use relocate_containers::{FixedVec, RelocVec, SmallVec, Vector};
use relocate_core::{Init, Kind, Relocatable, TriviallyRelocatable, init, relocate_at};
use test_support::{Element, Node, SelfRef, for_each_element, keys, ledger};

#[test]
fn kinds() {
    fn trivial<T: TriviallyRelocatable>() {}
    trivial::<RelocVec<std::marker::PhantomPinned>>();
    trivial::<FixedVec<SmallVec<String, 2>, 2>>();
    assert_eq!(FixedVec::<SelfRef, 2>::KIND, Kind::FixUp);
    assert_eq!(SmallVec::<FixedVec<Node, 1>, 2>::KIND, Kind::Custom);
}

/// Rows of 0 to 4 elements, so that some are empty, some inline and some spilled.
fn rows<T: Element, Inner: Reserve<T> + Default>(
    outer: &mut impl VecMut<Item = Vector<T, Inner>, Storage: Reserve<Vector<T, Inner>>>,
) where
    Vector<T, Inner>: Relocatable,
{
    let row = |id: u32| (0..id % 5).map(move |column| 10 * id + column);
    let mut model = Vec::new();
    for id in 0..12 {
        let index = id as usize / 2;
        model.insert(index, row(id).collect::<Vec<_>>());
        outer.emplace_at(index, Vector::new_in_place()).emplace_all(row(id).map(T::new));
    }
    model.drain(2..5);
    outer.erase(2..5);
    model.retain(|row| row.len() != 2);
    outer.retain(|row| row.len() != 2);
    outer.shrink_to_fit();
    assert_eq!(outer.iter_pin().map(|row| keys(&*row)).collect::<Vec<_>>(), model);
}

fn vectors_nest<T: Element>() {
    rows::<T, Fixed<T, 4>>(&mut RelocVec::new());
    rows::<T, Small<T, 2>>(&mut RelocVec::new());
    rows::<T, Small<T, 1>>(&mut pin!(FixedVec::<_, 12>::new()));
    rows::<T, Fixed<T, 4>>(&mut pin!(SmallVec::<_, 8>::new()));
}

for_each_element!(vectors_nest);

fn vectors_are_fields<T: Element>() {
    #[derive(Relocatable)]
    struct Tree<T> {
        labels: SmallVec<T, 2>,
        children: RelocVec<Tree<T>>,
    }

    fn tree<T: Element>(key: u32) -> impl Init<Tree<T>> {
        let tree = Tree { labels: SmallVec::new(), children: RelocVec::new() };
        init::value(tree).then(move |tree| {
            // SAFETY: the field is never moved out.
            let mut labels = unsafe { tree.map_unchecked_mut(|tree| &mut tree.labels) };
            labels.emplace_all((0..key % 4).map(T::new));
        })
    }

    assert_eq!(Tree::<T>::KIND, T::KIND);
    let mut root = Tree::<T> { labels: SmallVec::new(), children: RelocVec::new() };
    (0..20).for_each(|key| _ = root.children.emplace_at(0, tree(key)));
    for (key, child) in (0..20).rev().zip(&root.children) {
        assert!(keys(&child.labels).into_iter().eq(0..key % 4));
    }
}

for_each_element!(vectors_are_fields);

/// Returns the bytes of `dst` that follow the header and the first two elements.
fn vacant_bytes_after_a_move<T: Element, S: Reserve<T> + Default>() -> Vec<u8>
where
    Vector<T, S>: Relocatable,
{
    let [mut src, mut dst] = [const { MaybeUninit::<Vector<T, S>>::uninit() }; 2];
    let (src, dst) = (src.as_mut_ptr(), dst.as_mut_ptr());
    // SAFETY: the vector is built in `src`, moved once, and dropped in `dst`.
    unsafe {
        src.write_bytes(1, 1);
        dst.write_bytes(2, 1);
        let Ok(()) = Vector::new_in_place().init(src);
        Pin::new_unchecked(&mut *src).emplace_all([5, 6].map(T::new));
        relocate_at(src, dst);
        assert_eq!(keys(&*dst), [5, 6]);
        let vacant = (*dst).as_ptr().add(2).cast::<u8>();
        let bytes = std::slice::from_raw_parts(vacant, 98 * size_of::<T>()).to_vec();
        dst.drop_in_place();
        bytes
    }
}

fn a_move_touches_only_live_elements<T: Element>() {
    assert!(vacant_bytes_after_a_move::<T, Fixed<T, 100>>().iter().all(|&byte| byte == 2));
    assert!(vacant_bytes_after_a_move::<T, Small<T, 100>>().iter().all(|&byte| byte == 2));
}

for_each_element!(a_move_touches_only_live_elements);

#[test]
fn moving_a_spilled_vector_moves_no_element() {
    let mut vec = pin!(SmallVec::<Node, 1>::new());
    vec.emplace_all((0..3).map(Node::new));
    let mut outer = RelocVec::with_capacity(1);
    assert_eq!(ledger::count(|| _ = outer.emplace(vec.take_all())).relocated, 0);
    assert_eq!(ledger::count(|| outer.reserve(100)).relocated, 0);
    assert_eq!((keys(&outer[0]), vec.len(), vec.spilled()), (vec![0, 1, 2], 0, false));
}

#[test]
fn whatever_holds_a_sparse_vector_is_sparse() {
    type Long = FixedVec<SelfRef, 100>;
    fn sparse<T: Relocatable>() -> bool {
        T::SPARSE
    }

    #[derive(Relocatable)]
    struct Named(u8, Option<Long>);

    let holders = [
        sparse::<[Long; 2]>,
        sparse::<Option<Long>>,
        sparse::<Result<u8, Long>>,
        sparse::<(u8, Long, String)>,
        sparse::<std::cmp::Reverse<Long>>,
        sparse::<std::cell::RefCell<Option<(Long,)>>>,
        sparse::<std::sync::Mutex<Long>>,
        sparse::<Named>,
    ];
    assert_eq!(holders.map(|sparse| sparse()), [true; 8]);
    assert!(!sparse::<Option<(SelfRef, [u8; 4096])>>() && !sparse::<Option<Box<Long>>>());
}

fn a_move_through_an_option_and_a_tuple_touches_only_live_elements<T: Element>() {
    let [mut src, mut dst] = [const { MaybeUninit::<Option<(u8, FixedVec<T, 9>)>>::uninit() }; 2];
    let (src, dst) = (src.as_mut_ptr(), dst.as_mut_ptr());
    // SAFETY: each value is built in `src`, moved once, and dropped in `dst`.
    unsafe {
        dst.write_bytes(2, 1);
        src.write(Some((7, FixedVec::new())));
        Pin::new_unchecked(&mut (*src).as_mut().unwrap().1).emplace(T::new(5));
        relocate_at(src, dst);
        let (tag, vec) = (*dst).as_ref().unwrap();
        assert_eq!((*tag, keys(vec)), (7, vec![5]));
        assert_eq!(vec.as_ptr().add(8).cast::<u8>().read(), 2);
        dst.drop_in_place();

        src.write(None);
        relocate_at(src, dst);
        assert!((*dst).is_none());
    }
}

for_each_element!(a_move_through_an_option_and_a_tuple_touches_only_live_elements);
