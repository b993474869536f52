//! Looks at the bytes of values, and at what they point to.
//!
//! Rust cannot read padding, nor follow a word that only may be a pointer. The kernel can do both:
//! it hands back initialized bytes or an error, and memory checkers see an ordinary file.

use core::ops::Range;
use std::collections::{BTreeSet, VecDeque};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::vec;
use std::vec::Vec;

const WORD: usize = size_of::<usize>();
/// The size of an allocation is unknown, so only its start is searched. Links tend to be there.
const NODE_BYTES: usize = 8 * WORD;
const MAX_NODES: usize = 64;
const MAX_DEPTH: usize = 3;

/// This process's memory.
pub(super) struct Memory(File);

/// A word that was found in a value, or by following pointers from it.
pub(super) struct Word {
    /// The byte offset in the value, and then in each node on the way.
    pub(super) path: Vec<usize>,
    pub(super) addr: usize,
}

impl Memory {
    /// Returns `None` on targets that have no such view.
    pub(super) fn open() -> Option<io::Result<Self>> {
        cfg!(all(target_os = "linux", not(miri))).then(|| File::open("/proc/self/mem").map(Self))
    }

    /// The bytes in `range`, up to the first that is not mapped.
    pub(super) fn read(&self, range: Range<usize>) -> Vec<u8> {
        let (mut file, mut bytes) = (&self.0, Vec::with_capacity(range.len()));
        if file.seek(SeekFrom::Start(range.start as u64)).is_ok() {
            // An error marks the end of the mapping, and keeps what came before it.
            _ = file.take(range.len() as u64).read_to_end(&mut bytes);
        }
        bytes
    }

    /// The words of `value` that point into `target`, aligned or not.
    pub(super) fn pointers_in(&self, value: Range<usize>, target: &Range<usize>) -> Vec<Word> {
        let bytes = self.read(value);
        let found = words(&bytes, 1).filter(|(_, addr)| target.contains(addr));
        found.map(|(offset, addr)| Word { path: vec![offset], addr }).collect()
    }

    /// The words that point into `target` from other memory that `value` leads to, nearest first.
    pub(super) fn pointers_behind(&self, value: Range<usize>, target: &Range<usize>) -> Vec<Word> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        let mut queue = VecDeque::from([(value, Vec::new())]);
        while let Some((node, via)) = queue.pop_front() {
            for (offset, addr) in words(&self.read(node), WORD) {
                let path = || [&via[..], &[offset]].concat();
                if target.contains(&addr) {
                    found.extend((!via.is_empty()).then(|| Word { path: path(), addr }));
                } else if via.len() < MAX_DEPTH
                    && seen.len() < MAX_NODES
                    && addr % WORD == 0
                    && seen.insert(addr)
                {
                    queue.push_back((addr..addr.saturating_add(NODE_BYTES), path()));
                }
            }
        }
        found
    }
}

fn words(bytes: &[u8], step: usize) -> impl Iterator<Item = (usize, usize)> {
    let word = |window: &[u8]| usize::from_ne_bytes(window.try_into().expect("a whole word"));
    bytes.windows(WORD).map(word).enumerate().step_by(step)
}
