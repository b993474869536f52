//! Direct tests of `relocate-core`.

#[cfg(all(unix, not(miri)))]
mod abort;
mod forwarding;
mod heap;
mod init;
mod kinds;
mod moved;
mod places;
mod raw;
mod stack;
