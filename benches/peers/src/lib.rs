//! `std::vector<std::string>`, linked into the benchmarks so that both sides share an allocator.

#[cfg(feature = "maps")]
pub mod maps;

use std::ffi::c_void;
use std::marker::PhantomData;
use std::slice;

/// Borrowed bytes in a layout that both languages can read.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Word<'a> {
    data: *const u8,
    len: usize,
    borrow: PhantomData<&'a [u8]>,
}

impl<'a> Word<'a> {
    /// Borrows `bytes`.
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { data: bytes.as_ptr(), len: bytes.len(), borrow: PhantomData }
    }

    /// The borrowed bytes.
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        // SAFETY: the fields came from a slice or string that lives for `'a`.
        unsafe { slice::from_raw_parts(self.data, self.len) }
    }
}

unsafe extern "C" {
    fn strings_build_scan_drop(words: *const Word, count: usize) -> u64;
    fn strings_new(words: *const Word, count: usize) -> *mut c_void;
    fn strings_delete(strings: *mut c_void);
    fn strings_len(strings: *const c_void) -> usize;
    fn strings_get<'a>(strings: *const c_void, index: usize) -> Word<'a>;
    fn strings_insert_erase(strings: *mut c_void, index: usize, word: Word);
    fn strings_rotate_left(strings: *mut c_void, mid: usize);
    fn strings_reverse(strings: *mut c_void);
    fn strings_partition(strings: *mut c_void) -> usize;
    fn strings_nth_element(strings: *mut c_void, index: usize);
    fn strings_sort(strings: *mut c_void);
    fn strings_stable_sort(strings: *mut c_void);
}

/// An owned `std::vector<std::string>`.
#[derive(Debug)]
pub struct StdStrings {
    /// Invariant: came from `strings_new`, and holds `len` strings.
    vector: *mut c_void,
    len: usize,
}

impl StdStrings {
    /// Builds a vector without `reserve`, sums each length and first byte, and destroys it.
    pub fn build_scan_drop(words: &[Word]) -> u64 {
        // SAFETY: the pointer and length come from one slice.
        unsafe { strings_build_scan_drop(words.as_ptr(), words.len()) }
    }

    /// Copies `words`.
    pub fn new(words: &[Word]) -> Self {
        // SAFETY: the pointer and length come from one slice.
        unsafe {
            let vector = strings_new(words.as_ptr(), words.len());
            Self { vector, len: strings_len(vector) }
        }
    }

    /// Each string's bytes.
    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        // SAFETY: the index is in bounds, and the string lives as long as the borrow of `self`.
        (0..self.len).map(|index| unsafe { strings_get(self.vector, index) }.bytes())
    }

    /// `emplace` at `index`, then `erase` there.
    #[inline]
    pub fn insert_erase(&mut self, index: usize, word: Word) {
        assert!(index <= self.len);
        // SAFETY: the invariant, and the index is in bounds.
        unsafe { strings_insert_erase(self.vector, index, word) }
    }

    /// `std::rotate`.
    #[inline]
    pub fn rotate_left(&mut self, mid: usize) {
        assert!(mid <= self.len);
        // SAFETY: the invariant, and the index is in bounds.
        unsafe { strings_rotate_left(self.vector, mid) }
    }

    /// `std::reverse`.
    #[inline]
    pub fn reverse(&mut self) {
        // SAFETY: the invariant.
        unsafe { strings_reverse(self.vector) }
    }

    /// `std::partition`, by whether the length plus the first byte is even.
    pub fn partition(&mut self) -> usize {
        // SAFETY: the invariant.
        unsafe { strings_partition(self.vector) }
    }

    /// `std::nth_element`.
    pub fn nth_element(&mut self, index: usize) {
        assert!(index < self.len);
        // SAFETY: the invariant, and the index is in bounds.
        unsafe { strings_nth_element(self.vector, index) }
    }

    /// `std::sort`.
    pub fn sort(&mut self) {
        // SAFETY: the invariant.
        unsafe { strings_sort(self.vector) }
    }

    /// `std::stable_sort`.
    pub fn stable_sort(&mut self) {
        // SAFETY: the invariant.
        unsafe { strings_stable_sort(self.vector) }
    }
}

impl Drop for StdStrings {
    fn drop(&mut self) {
        // SAFETY: the invariant, and the vector is not used again.
        unsafe { strings_delete(self.vector) }
    }
}
