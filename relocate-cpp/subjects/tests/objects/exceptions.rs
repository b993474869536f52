use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;
use std::{env, thread};

use cpp_subjects::ffi::*;
use cpp_subjects::throws;
use relocate_containers::EmplaceError;
use relocate_core::{Emplace, InPlace, init};
use relocate_cpp::prelude::*;
use relocate_cpp::{CppString, Inline};

use crate::{NoLeak, ids, tracked};

#[test]
fn a_constructor_that_throws_adds_nothing() {
    let _check = NoLeak;
    let mut objects = tracked([1, 2]);
    for (id, message) in [
        (throws::IN_NEW, "no negative ids"),
        (throws::AN_INT, "an exception that is not a std::exception"),
        (throws::IN_LATIN_1, "d\u{fffd}j\u{fffd} vu"),
    ] {
        let Err(EmplaceError::Failed(last)) = objects.try_emplace(Tracked::new(id)) else {
            panic!("{id} was accepted");
        };
        let middle = objects.try_emplace_at(1, Tracked::new(id)).err().unwrap().into_failure();
        assert_eq!([last.what(), middle.what()], [message; 2]);
        assert_eq!(ids(&objects), [1, 2]);
    }
}

#[test]
fn earlier_fields_are_destroyed() {
    #[derive(InPlace)]
    struct Fields {
        name: CppString,
        first: Inline<Tracked>,
        second: Inline<Tracked>,
    }

    let fields = init!(Fields {
        name <- CppString::new("long enough to be on the heap"),
        first <- Tracked::new(1),
        second <- Tracked::new(throws::IN_NEW),
    });
    assert!(Box::try_emplace(fields).is_err());
    assert_eq!(take_log(), "new 1, drop 1");
}

#[test]
fn a_source_survives_a_copy_that_throws() {
    let _check = NoLeak;
    let source = unique_tracked(throws::IN_COPY);
    assert_eq!(
        Box::try_emplace(Inline::<Tracked>::copy_of(&source)).err().unwrap().what(),
        "no copy"
    );
}

#[test]
fn a_source_that_may_be_half_moved_is_destroyed() {
    let _check = NoLeak;
    let mut source = unique_tracked(throws::IN_MOVE);
    assert_eq!(Box::try_emplace(Inline::take_from(&mut source)).err().unwrap().what(), "no move");
    assert!(source.is_null());
}

#[test]
fn or_panic_unwinds_with_the_message() {
    let _check = NoLeak;
    let mut objects = tracked([1]);
    let emplace = || _ = objects.emplace_at(0, Tracked::new(throws::IN_NEW).or_panic());
    let panic = catch_unwind(AssertUnwindSafe(emplace)).unwrap_err();
    assert_eq!(panic.downcast_ref::<String>().unwrap(), "C++ exception: no negative ids");
    assert_eq!(ids(&objects), [1]);
}

/// Runs the calling test again in a child process, where `work` must end in `std::terminate`.
fn assert_aborts(message: &str, work: impl FnOnce()) {
    struct Unwound;
    impl Drop for Unwound {
        fn drop(&mut self) {
            std::process::exit(0);
        }
    }

    if env::var_os("RELOCATE_CHILD").is_some() {
        let _unwound = Unwound;
        return work();
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--exact", thread::current().name().unwrap()]).env("RELOCATE_CHILD", "");
    let output = child.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && stderr.contains("terminat") && stderr.contains(message),
        "{stderr}"
    );
}

#[test]
fn an_exception_during_relocation_aborts() {
    assert_aborts("no move", || tracked([1, throws::IN_MOVE]).erase(..1));
}

#[test]
fn an_exception_on_the_way_into_a_std_vector_aborts() {
    assert_aborts("no move", || {
        cxx::CxxVector::new().pin_mut().emplace(Tracked::new(throws::IN_MOVE).or_panic());
    });
}

#[test]
fn an_exception_while_a_std_vector_moves_its_elements_aborts() {
    assert_aborts("no move", || {
        let mut vector = cxx::CxxVector::new();
        vector.pin_mut().emplace(Uncopied::new(1).or_panic()).set_id(throws::IN_MOVE);
        vector.pin_mut().emplace(Uncopied::new(2).or_panic());
    });
}

#[test]
fn an_exception_from_a_temporary_after_the_object_is_built_aborts() {
    assert_aborts("no end", || {
        let source = ManuallyDrop::new(unique_tracked(throws::IN_DROP));
        _ = Box::try_emplace(Arguments::copied(&source));
    });
}

#[test]
fn an_exception_in_a_destructor_aborts() {
    assert_aborts("no end", || drop(tracked([throws::IN_DROP])));
}
