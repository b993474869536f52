//! The steps that repair a C++ object after a byte copy. The build helper chooses them.

use relocate_core::Moved;

/// One step. `at`, `target`, `buckets` and `count` are offsets in the object, and the others are
/// offsets in a node on the heap that only the object owns.
#[derive(Clone, Copy, Debug)]
pub enum Repair {
    /// The pointer `at` may point to `target`, as that of a short string does.
    Inner { at: usize, target: usize },
    /// The pointer `at` is null, or leads to a node whose pointer `field` points to `target`.
    Back { at: usize, field: usize, target: usize },
    /// The two links `at` are in a ring of nodes that start alike, or else point to themselves.
    Ring { at: usize },
    /// The link `at` is null, or leads to a node with a `hash`. The bucket for that hash, among the
    /// `count` that `buckets` points to, points back to the link.
    Bucket { at: usize, hash: usize, buckets: usize, count: usize },
    /// The next `steps` apply only if the integer `at`, of that `size`, `equals` this.
    When { at: usize, size: usize, equals: u32, steps: usize },
}

/// Repairs the object whose bytes were copied to `this`. `steps` is a constant, so that the loop
/// unrolls into just those steps.
///
/// # Safety
///
/// As for [`relocate_core::Relocatable::fix_up`], and `steps` must be true of the object's class.
#[inline(always)]
pub(crate) unsafe fn repair(steps: &[Repair], this: *mut u8, moved: &Moved) {
    let pointer = |base: *mut u8, offset| base.wrapping_add(offset).cast::<*mut u8>();
    let (old, new) = (|offset| moved.old_addr() + offset, |offset| this.wrapping_add(offset));
    let mut skipped = 0;
    for &step in steps {
        if skipped > 0 {
            skipped -= 1;
            continue;
        }
        // SAFETY: each step says what is at its offsets, in the object or in a node that it owns,
        // and nobody else is using either. A packed class may leave its members unaligned.
        unsafe {
            match step {
                Repair::Inner { at, target } => {
                    let (place, was) = (pointer(this, at), pointer(this, at).read_unaligned());
                    place.write_unaligned(if was.addr() == old(target) {
                        new(target)
                    } else {
                        was
                    });
                }
                Repair::Back { at, field, target } => {
                    let node = pointer(this, at).read_unaligned();
                    if !node.is_null() {
                        pointer(node, field).write(new(target));
                    }
                }
                // The libraries differ in which link is "next", and this does not care.
                Repair::Ring { at } => {
                    let links = new(at).cast::<[*mut u8; 2]>();
                    let [one, other] = links.read_unaligned();
                    if one.addr() == old(at) {
                        links.write_unaligned([new(at); 2]);
                    } else {
                        pointer(one, size_of::<usize>()).write(new(at));
                        pointer(other, 0).write(new(at));
                    }
                }
                Repair::Bucket { at, hash, buckets, count } => {
                    let node = pointer(this, at).read_unaligned();
                    if !node.is_null() {
                        let hash = node.add(hash).cast::<usize>().read();
                        let index = hash % new(count).cast::<usize>().read_unaligned();
                        let buckets = pointer(this, buckets).read_unaligned();
                        pointer(buckets, index * size_of::<usize>()).write_unaligned(new(at));
                    }
                }
                Repair::When { at, size, equals, steps } => {
                    let tag = match size {
                        1 => new(at).read().into(),
                        2 => new(at).cast::<u16>().read_unaligned().into(),
                        _ => new(at).cast::<u32>().read_unaligned(),
                    };
                    skipped = if tag == equals { 0 } else { steps };
                }
            }
        }
    }
}
