use std::panic::{self, AssertUnwindSafe};

/// Asserts that `check` fails with a message that contains each of `parts`.
#[track_caller]
pub(crate) fn assert_fails(check: impl FnOnce(), parts: &[&str]) {
    let payload = panic::catch_unwind(AssertUnwindSafe(check)).expect_err("the check passed");
    let message = payload.downcast_ref::<String>().expect("a formatted message");
    for part in parts {
        assert!(message.contains(part), "no {part:?} in:\n{message}");
    }
}
