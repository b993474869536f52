//! A panic in a hook aborts. Each test runs itself again in a child process to see that.

use std::os::unix::process::ExitStatusExt;
use std::panic::{self, AssertUnwindSafe};
use std::process::Command;
use std::{env, thread};

use relocate_core::raw::fix_up_range;
use relocate_core::{Kind, Moved, Relocatable, relocate_at, uninitialized_relocate};

const IN_CHILD: &str = "RELOCATE_EXPECT_ABORT";
const SIGABRT: i32 = 6;

#[derive(Clone, Copy)]
struct Panics<const CUSTOM: bool>(#[expect(dead_code, reason = "gives it a size")] u8);

// SAFETY: the hooks never return.
unsafe impl<const CUSTOM: bool> Relocatable for Panics<CUSTOM> {
    const KIND: Kind = if CUSTOM { Kind::Custom } else { Kind::FixUp };

    unsafe fn fix_up(_: *mut Self, _: &Moved) {
        panic!("in the hook");
    }

    unsafe fn relocate(_: *mut Self, _: *mut Self) {
        panic!("in the hook");
    }
}

/// Asserts that `action`, given the first of two values, aborts in spite of `catch_unwind`.
fn assert_aborts<T: Copy>(value: T, action: impl FnOnce(*mut T)) {
    if env::var_os(IN_CHILD).is_some() {
        _ = panic::catch_unwind(AssertUnwindSafe(|| action([value; 2].as_mut_ptr())));
        return;
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    let output = child.env(IN_CHILD, "").env("RUST_BACKTRACE", "0").output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.signal(), Some(SIGABRT), "{stderr}");
    assert!(stderr.contains("in the hook"), "{stderr}");
}

macro_rules! aborts {
    ($($name:ident: $value:expr, |$first:ident| $action:expr;)*) => {$(
        #[test]
        fn $name() {
            // SAFETY: there are two values, both plain data.
            assert_aborts($value, |$first| unsafe { $action });
        }
    )*};
}

aborts! {
    one_fix_up: Panics::<false>(0), |first| relocate_at(first, first.add(1));
    one_custom: Panics::<true>(0), |first| relocate_at(first, first.add(1));
    range_fix_up: Panics::<false>(0), |first| uninitialized_relocate(first, first.add(1), 1);
    range_custom: Panics::<true>(0), |first| uninitialized_relocate(first.add(1), first, 1);
    repair: Panics::<false>(0), |first| fix_up_range(first.addr(), first, 2);
    nested: Some((1u8, [Panics::<true>(0)])), |first| relocate_at(first, first.add(1));
}
