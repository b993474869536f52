//! C++ maps from `std::string` to `std::string`.

use crate::Word;

type BuildFindDrop = unsafe extern "C" fn(*const Word, *const Word, *const Word, usize) -> u64;

#[link(name = "absl_hash")]
#[link(name = "absl_low_level_hash")]
#[link(name = "absl_raw_hash_set")]
unsafe extern "C" {
    fn unordered_map_build_find_drop(
        _: *const Word,
        _: *const Word,
        _: *const Word,
        _: usize,
    ) -> u64;
    fn flat_hash_map_build_find_drop(
        _: *const Word,
        _: *const Word,
        _: *const Word,
        _: usize,
    ) -> u64;
}

/// Entries to add, of which the first for a key wins, and the same keys in another order.
#[derive(Debug)]
pub struct Dictionary<'a> {
    /// Invariant: all three have one length, and `sought` holds only words of `keys`.
    keys: Vec<Word<'a>>,
    values: Vec<Word<'a>>,
    sought: Vec<Word<'a>>,
}

impl<'a> Dictionary<'a> {
    /// `order` gives the index of the key for each lookup.
    pub fn new(keys: Vec<Word<'a>>, values: Vec<Word<'a>>, order: &[usize]) -> Self {
        assert!(keys.len() == values.len() && keys.len() == order.len());
        Self { sought: order.iter().map(|&index| keys[index]).collect(), keys, values }
    }

    /// The keys, the values, and the keys to find.
    pub fn parts(&self) -> [&[Word<'a>]; 3] {
        [&self.keys, &self.values, &self.sought]
    }

    /// Builds a `std::unordered_map` without `reserve`, sums the length and first byte of each
    /// value that is sought, and destroys it.
    pub fn in_unordered_map(&self) -> u64 {
        self.run(unordered_map_build_find_drop)
    }

    /// The same in an `absl::flat_hash_map`.
    pub fn in_flat_hash_map(&self) -> u64 {
        self.run(flat_hash_map_build_find_drop)
    }

    fn run(&self, work: BuildFindDrop) -> u64 {
        let [keys, values, sought] = self.parts().map(<[Word]>::as_ptr);
        // SAFETY: the three arrays have this length, and each lookup finds its key.
        unsafe { work(keys, values, sought, self.keys.len()) }
    }
}
