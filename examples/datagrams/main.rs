//! Pointers that C imposes: a `msghdr` points to an `iovec`, which points to a buffer.
//!
//! Each datagram holds all three inline, so a batch is one allocation. It is grown, sorted and
//! cloned like any vector, and then handed to the kernel.

// Elsewhere `msghdr` is missing, or has private padding that safe code cannot fill.
#[cfg(any(all(target_os = "linux", target_env = "gnu"), target_os = "macos"))]
mod batch;

fn main() -> std::io::Result<()> {
    #[cfg(any(all(target_os = "linux", target_env = "gnu"), target_os = "macos"))]
    return batch::run();
    #[allow(unreachable_code)]
    Err(std::io::Error::other("this example needs glibc or macOS"))
}
