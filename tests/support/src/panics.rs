//! What a panic says, and where it points.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::Once;

use crate::ledger::{self, Counts};

thread_local! {
    static LAST_LOCATION: RefCell<Option<(String, u32)>> = const { RefCell::new(None) };
}

/// The message that `body` panics with.
#[track_caller]
pub fn panic_message<R>(body: impl FnOnce() -> R) -> String {
    let payload = panic::catch_unwind(AssertUnwindSafe(body)).err().expect("a panic");
    let literal = payload.downcast_ref::<&str>().map(|text| text.to_string());
    literal.or(payload.downcast_ref::<String>().cloned()).expect("a message")
}

/// The message that `body` panics with, and what happened to elements meanwhile. The panic must
/// point at the line that calls this.
#[track_caller]
pub fn panic_here<R>(body: impl FnOnce() -> R) -> (String, Counts) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            LAST_LOCATION.set(info.location().map(file_and_line));
            report(info);
        }));
    });
    let mut message = String::new();
    let counts = ledger::count(|| message = panic_message(body));
    assert_eq!(LAST_LOCATION.take(), Some(file_and_line(Location::caller())));
    (message, counts)
}

fn file_and_line(location: &Location) -> (String, u32) {
    (location.file().to_owned(), location.line())
}
