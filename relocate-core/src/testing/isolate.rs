//! Runs a trial in a child process that may die.

use core::ffi::c_int;
use core::panic::AssertUnwindSafe;
use core::time::Duration;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::string::String;
use std::{format, panic};

use super::trial::Verdict;

/// How long one step may take.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// Ends each message, and occurs in no text. The byte before it is one of the next three.
const END: u8 = 0xFF;
const LAST_WORDS: u8 = b'?';
const FAILED: u8 = b'!';
const PASSED: u8 = b'.';

const SIGKILL: c_int = 9;

unsafe extern "C" {
    fn fork() -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
    fn _exit(status: c_int) -> !;
}

/// Returns the verdict of `trial`, or its last words if it dies or is silent for too long.
///
/// # Safety
///
/// `trial` must be sound in the child of a `fork`.
pub(super) unsafe fn rehearse(
    patience: Duration,
    trial: impl FnOnce(&dyn Fn(&str)) -> Verdict,
) -> Verdict {
    let no_child = |error| format!("cannot start a process to rehearse in: {error}");
    let (parent, child) = UnixStream::pair().map_err(no_child)?;
    parent.set_read_timeout(Some(patience)).map_err(no_child)?;
    // SAFETY: the child runs only `trial`, and neither returns nor unwinds into its caller.
    let pid = unsafe {
        match fork() {
            -1 => return Err(no_child(io::Error::last_os_error())),
            0 => {
                drop(parent);
                crate::raw::abort_on_unwind(|| perform(&child, trial));
                _exit(0)
            }
            pid => pid,
        }
    };
    drop(child);
    let outcome = listen(&parent);
    let mut status = 0;
    // SAFETY: the child is ours and has not been waited for, so `pid` still names it.
    unsafe {
        kill(pid, SIGKILL);
        waitpid(pid, &raw mut status, 0);
    }
    outcome.unwrap_or_else(|last_words| match ExitStatus::from_raw(status) {
        status if status.signal() == Some(SIGKILL) => {
            Err(format!("{last_words}\n  the rehearsal made no progress for {patience:?}"))
        }
        status => Err(format!("{last_words}\n  the rehearsal ended with {status}")),
    })
}

fn perform(mut socket: &UnixStream, trial: impl FnOnce(&dyn Fn(&str)) -> Verdict) {
    let send = move |text: &str, tag| {
        // If this fails, nobody is left to tell.
        _ = { socket }.write_all(&[text.as_bytes(), &[tag, END]].concat());
    };
    match panic::catch_unwind(AssertUnwindSafe(|| trial(&|text| send(text, LAST_WORDS)))) {
        Ok(Err(failure)) => send(&failure, FAILED),
        // A panic that no move caused is best seen in the parent, which repeats the trial.
        Ok(Ok(())) | Err(_) => send("", PASSED),
    }
    // Wait to be killed. On an exit, a leak checker would miss the other threads.
    _ = socket.read(&mut [0]);
}

/// The child's verdict, or else its last words.
fn listen(socket: &UnixStream) -> Result<Verdict, String> {
    let mut last_words = String::new();
    for mut message in BufReader::new(socket).split(END).map_while(Result::ok) {
        let tag = message.pop();
        let text = String::from_utf8_lossy(&message).into_owned();
        match tag {
            Some(PASSED) => return Ok(Ok(())),
            Some(FAILED) => return Ok(Err(text)),
            _ => last_words = text,
        }
    }
    Err(last_words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_child_is_killed() {
        let hang = |_: &dyn Fn(&str)| -> Verdict {
            loop {
                std::thread::sleep(PATIENCE);
            }
        };
        // SAFETY: the child only sleeps.
        let failure = unsafe { rehearse(Duration::from_millis(100), hang) }.unwrap_err();
        assert_eq!(failure.trim(), "the rehearsal made no progress for 100ms");
    }
}
