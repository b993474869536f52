//! Direct tests of `relocate-core`.

#[cfg(all(unix, not(miri)))]
mod abort;
#[cfg(not(miri))]
mod debug_info;
mod forwarding;
mod heap;
mod init;
mod kinds;
mod moved;
mod places;
mod raw;
mod stack;
