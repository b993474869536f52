//! A constructor's type grows with its length, and no faster. Debug information spells out each.

use std::any::type_name_of_val;
use std::convert::Infallible;

use relocate_core::{InPlace, Init, init};

#[derive(InPlace)]
struct Wrapper<T>(T);

/// Applies `$step` to a constructor once for each `x`, and returns the length of the type's name.
macro_rules! name_len {
    ($($times:ident)*, $init:ident => $step:expr) => {{
        let $init = init::value(0u64);
        $(let ($init, $times) = ($step, ()); let () = $times;)*
        type_name_of_val(&$init).len()
    }};
}

macro_rules! assert_linear {
    ($init:ident => $step:expr) => {
        let short = name_len!(x x x x, $init => $step);
        let long = name_len!(x x x x x x x x, $init => $step);
        assert!(short < long && long <= 2 * short, "4 steps take {short} bytes, and 8 take {long}");
    };
}

#[test]
fn no_combinator_doubles_the_type() {
    assert_linear!(init => init.then(|mut count| *count += 1));
    assert_linear!(init => init.try_then::<_, _, u8>(|_| Ok::<_, Infallible>(())));
    assert_linear!(init => init.map_err(|never| never));
    assert_linear!(init => init::some(init));
}

#[test]
fn nesting_does_not_double_the_type() {
    let short = name_len!(x x x x, init => init!(Wrapper { 0 <- init }));
    let long = name_len!(x x x x x x x x, init => init!(Wrapper { 0 <- init }));
    // Each level also names the struct that it builds, which grows too.
    assert!(short < long && long <= 4 * short, "4 levels take {short} bytes, and 8 take {long}");
}
