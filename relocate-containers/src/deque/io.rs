//! A deque of bytes is a pipe: written at the back, and read from the front.

use std::io::{BufRead, ErrorKind, Read, Result, Write};

use super::RelocDeque;
use crate::allocator::Allocator;

/// Appends the bytes. A write that does not fit adds nothing, and fails with `OutOfMemory`.
impl<A: Allocator> Write for RelocDeque<u8, A> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.try_extend_from_slice(bytes).map_err(|_| ErrorKind::OutOfMemory)?;
        Ok(bytes.len())
    }

    #[inline]
    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

/// One read stops where the ring wraps around.
impl<A: Allocator> Read for RelocDeque<u8, A> {
    #[inline]
    fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
        let count = self.as_slices().0.read(bytes)?;
        self.consume(count);
        Ok(count)
    }
}

impl<A: Allocator> BufRead for RelocDeque<u8, A> {
    #[inline]
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self.as_slices().0)
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.erase(..count);
    }
}
