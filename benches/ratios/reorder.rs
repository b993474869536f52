//! Rotating, sorting and their kin, against C++, boxes and the standard library's slices.

use std::cell::Cell;
use std::hint::black_box;
use std::marker::PhantomPinned;
use std::pin::Pin;
use std::ptr;

use cpp_peers::StdStrings;
use relocate_containers::RelocVec;
use relocate_core::Relocatable;

use crate::harness::{Case, LENGTHS, Side, Suite};
use crate::short_string::{BOXES, CPP, ShortString, checksum};
use crate::trivial::{Element, PARITY, Record, random};
use crate::words::{Text, digest};

pub(crate) fn register(suite: &mut Suite) {
    let targets = [(16, 8.0, 2.0, 0.9), (1_000, 8.0, 3.0, 1.0), (1_000_000, 3.0, 2.5, 4.0)];
    for (len, rotation, cpp, boxes) in targets {
        suite.add("short strings: rotate by a third", len, move |case| rotate(case, rotation));
        suite.add("short strings: sort_unstable", len, move |case| sort_unstable(case, cpp, boxes));
    }
    let untargeted: [(_, fn(Case)); 6] = [
        ("short strings: stable sort", sort_stable),
        ("short strings: select the median", select),
        ("short strings: partition", partition),
        ("short strings: reverse", reverse),
        ("list nodes: sort_unstable", sort_nodes),
        ("list nodes: rotate by a third", rotate_nodes),
    ];
    for (name, workload) in untargeted {
        LENGTHS.into_iter().for_each(|len| suite.add(name, len, workload));
    }
    trivial::<u64>(suite, "u64", &LENGTHS);
    trivial::<Record<4>>(suite, "trivial, 32 bytes", &LENGTHS);
    trivial::<Record<32>>(suite, "trivial, 256 bytes", &[16, 1_000, 100_000]);
}

type Inline = RelocVec<ShortString>;
type Boxes = Vec<Pin<Box<ShortString>>>;

/// Times three ways to do one thing to short strings, each on new input. `summary` gets the result.
fn on_fresh_strings(
    case: Case,
    [cpp_target, boxes_target]: [Option<f64>; 2],
    inline: impl FnMut(&mut Inline),
    boxed: impl FnMut(&mut Boxes),
    cpp: impl FnMut(&mut StdStrings),
    summary: impl Fn(Vec<&[u8]>) -> u64,
) {
    let len = case.len;
    let inline = Side::fresh(
        len,
        |seed| ShortString::inline(&Text::short(len, seed).words()),
        inline,
        |strings| summary(strings.iter().map(ShortString::bytes).collect()),
    );
    let boxed = Side::fresh(
        len,
        |seed| ShortString::boxed(&Text::short(len, seed).words()),
        boxed,
        |strings| summary(strings.iter().map(|string| string.bytes()).collect()),
    );
    let cpp = Side::fresh(
        len,
        |seed| StdStrings::new(&Text::short(len, seed).words()),
        cpp,
        |strings| summary(strings.iter().collect()),
    );
    case.peer(CPP, cpp_target, cpp).peer(BOXES, boxes_target, boxed).run(inline);
}

/// Times three ways to permute short strings, again and again.
fn on_same_strings(
    case: Case,
    cpp_target: Option<f64>,
    inline: impl FnMut(&mut Inline),
    boxed: impl FnMut(&mut Boxes),
    cpp: impl FnMut(&mut StdStrings),
) {
    let text = Text::short(case.len, 0);
    let words = text.words();
    let inline = Side::reuse(|| ShortString::inline(&words), inline, |strings| checksum(strings));
    let boxed = Side::reuse(
        || ShortString::boxed(&words),
        boxed,
        |strings| checksum(strings.iter().map(|string| &**string)),
    );
    let cpp = Side::reuse(|| StdStrings::new(&words), cpp, |strings| digest(strings.iter()));
    case.peer(CPP, cpp_target, cpp).peer(BOXES, None, boxed).run(inline);
}

fn rotate(case: Case, target: f64) {
    let mid = case.len / 3;
    on_same_strings(
        case,
        Some(target),
        |strings| strings.rotate_left(mid),
        |strings| strings.rotate_left(mid),
        |strings| strings.rotate_left(mid),
    );
}

fn reverse(case: Case) {
    on_same_strings(case, None, Inline::reverse, |strings| strings.reverse(), StdStrings::reverse);
}

fn sort_unstable(case: Case, cpp: f64, boxes: f64) {
    on_fresh_strings(
        case,
        [Some(cpp), Some(boxes)],
        |strings| strings.sort_unstable_by(|a, b| a.bytes().cmp(b.bytes())),
        |strings| strings.sort_unstable_by(|a, b| a.bytes().cmp(b.bytes())),
        StdStrings::sort,
        |strings| digest(strings),
    );
}

fn sort_stable(case: Case) {
    on_fresh_strings(
        case,
        [None; 2],
        |strings| strings.sort_by(|a, b| a.bytes().cmp(b.bytes())),
        |strings| strings.sort_by(|a, b| a.bytes().cmp(b.bytes())),
        StdStrings::stable_sort,
        |strings| digest(strings),
    );
}

fn select(case: Case) {
    let mid = case.len / 2;
    on_fresh_strings(
        case,
        [None; 2],
        |strings| _ = strings.select_nth_unstable_by(mid, |a, b| a.bytes().cmp(b.bytes())),
        |strings| _ = strings.select_nth_unstable_by(mid, |a, b| a.bytes().cmp(b.bytes())),
        |strings| strings.nth_element(mid),
        |strings| digest([strings[mid]]),
    );
}

fn partition(case: Case) {
    on_fresh_strings(
        case,
        [None; 2],
        |strings| _ = black_box(strings.partition(|string| string.weight() % 2 == 0)),
        |strings| _ = black_box(itertools::partition(strings, |string| string.weight() % 2 == 0)),
        |strings| _ = black_box(strings.partition()),
        |strings| digest(strings.iter().map(|bytes| (bytes.len() + usize::from(bytes[0])) % 2)),
    );
}

/// A `Custom` element: moving it writes to its two neighbours in a ring.
#[derive(Relocatable)]
#[relocatable(unsafe(with = Node::relocate))]
struct Node {
    key: u64,
    /// Invariant: both null, or other nodes of the same vector that point back to this one.
    links: [Cell<*const Node>; 2],
    _pin: PhantomPinned,
}

impl Node {
    fn unlinked(key: u64) -> Self {
        Self { key, links: [ptr::null(); 2].map(Cell::new), _pin: PhantomPinned }
    }

    /// Links the nodes of one vector, which are all dropped together.
    fn link<'a>(nodes: impl Iterator<Item = &'a Self> + Clone) {
        for (node, next) in nodes.clone().zip(nodes.cycle().skip(1)) {
            node.links[1].set(next);
            next.links[0].set(node);
        }
    }

    /// The keys in the order of the vector, each with that of the next node in the ring.
    fn checksum<'a>(nodes: impl Iterator<Item = &'a Self>) -> u64 {
        // SAFETY: the invariant, and these are linked.
        digest(nodes.map(|node| (node.key, unsafe { (*node.links[1].get()).key })))
    }

    /// # Safety
    ///
    /// `src` must be live and `dst` vacant.
    #[inline]
    unsafe fn relocate(src: *mut Self, dst: *mut Self) {
        // SAFETY: the caller's promise and the invariant.
        unsafe {
            let links = (*src).links.each_ref().map(Cell::get);
            dst.write(Self { key: (*src).key, links: links.map(Cell::new), _pin: PhantomPinned });
            if let [Some(prev), Some(next)] = links.map(|link| link.as_ref()) {
                prev.links[1].set(dst);
                next.links[0].set(dst);
            }
        }
    }
}

fn inline_nodes(len: usize, seed: u64) -> RelocVec<Node> {
    let nodes: RelocVec<_> = random(len, seed).into_iter().map(Node::unlinked).collect();
    Node::link(nodes.iter());
    nodes
}

fn boxed_nodes(len: usize, seed: u64) -> Vec<Pin<Box<Node>>> {
    let nodes: Vec<_> = random(len, seed).into_iter().map(Node::unlinked).map(Box::pin).collect();
    Node::link(nodes.iter().map(|node| &**node));
    nodes
}

fn sort_nodes(case: Case) {
    let len = case.len;
    let inline = Side::fresh(
        len,
        |seed| inline_nodes(len, seed),
        |nodes| nodes.sort_unstable_by_key(|node| node.key),
        |nodes| Node::checksum(nodes.iter()),
    );
    let boxed = Side::fresh(
        len,
        |seed| boxed_nodes(len, seed),
        |nodes| nodes.sort_unstable_by_key(|node| node.key),
        |nodes| Node::checksum(nodes.iter().map(|node| &**node)),
    );
    case.peer(BOXES, None, boxed).run(inline);
}

fn rotate_nodes(case: Case) {
    let len = case.len;
    let inline = Side::reuse(
        || inline_nodes(len, 0),
        |nodes| nodes.rotate_left(len / 3),
        |nodes| Node::checksum(nodes.iter()),
    );
    let boxed = Side::reuse(
        || boxed_nodes(len, 0),
        |nodes| nodes.rotate_left(len / 3),
        |nodes| Node::checksum(nodes.iter().map(|node| &**node)),
    );
    case.peer(BOXES, None, boxed).run(inline);
}

/// Times `$work` on new input, once with `$vec` as a `Vec` and once as a `RelocVec`.
macro_rules! against_slice {
    ($case:ident, $peer:literal, $vec:ident => $work:expr, $summary:expr) => {{
        let len = $case.len;
        let (theirs, ours) = (|seed| random::<T>(len, seed), |seed| random::<T>(len, seed).into());
        $case
            .peer($peer, PARITY, Side::fresh(len, theirs, |$vec| _ = $work, |$vec| $summary))
            .run(Side::fresh::<RelocVec<T>>(len, ours, |$vec| _ = $work, |$vec| $summary));
    }};
}

fn trivial<T: Element>(suite: &mut Suite, element: &str, lengths: &[usize]) {
    for &len in lengths {
        let mut add = |name, workload: fn(Case)| {
            suite.add(&format!("{element}: {name}"), len, workload);
        };
        add("rotate by a third", rotate_trivial::<T>);
        add("partition", partition_trivial::<T>);
        add("sort_unstable", |case| {
            against_slice!(case, "slice::sort_unstable_by_key",
                vec => vec.sort_unstable_by_key(T::key), digest(vec));
        });
        add("stable sort", |case| {
            against_slice!(case, "slice::sort_by_key", vec => vec.sort_by_key(T::key), digest(vec));
        });
        add("select the median", |case| {
            let mid = case.len / 2;
            against_slice!(case, "slice::select_nth_unstable_by_key",
                vec => vec.select_nth_unstable_by_key(mid, T::key), vec[mid].key());
        });
    }
}

fn rotate_trivial<T: Element>(case: Case) {
    let (len, mid) = (case.len, case.len / 3);
    let target = if len == 1_000 { 2.0 } else { PARITY };
    let theirs = Side::reuse(|| random::<T>(len, 0), |vec| vec.rotate_left(mid), |vec| digest(vec));
    let ours = || RelocVec::from(random::<T>(len, 0));
    let ours = Side::reuse(ours, |vec| vec.rotate_left(mid), |vec| digest(vec));
    case.peer("slice::rotate_left", target, theirs).run(ours);
}

fn partition_trivial<T: Element>(case: Case) {
    let len = case.len;
    let even = |element: &T| element.key() & 1 == 0;
    let theirs = Side::fresh(
        len,
        |seed| random::<T>(len, seed),
        |vec| _ = black_box(itertools::partition(vec, even)),
        |vec| digest(vec.iter().map(even)),
    );
    let ours = Side::fresh(
        len,
        |seed| RelocVec::from(random::<T>(len, seed)),
        |vec| _ = black_box(vec.partition(even)),
        |vec| digest(vec.iter().map(even)),
    );
    case.peer("itertools::partition", PARITY, theirs).run(ours);
}
