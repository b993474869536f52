//! Times this library beside its peers, and prints a table of ratios.
//!
//! `cargo ratios` runs everything. `cargo ratios sort @1000` runs the cases whose names contain
//! every word, at that length. `cargo ratios --check` only compares checksums.
//! `cargo sweep` takes the same arguments, and runs the wider and briefer cases of [`sweep`].

mod cpp;
mod erased;
mod harness;
mod inline;
mod reorder;
mod short_string;
mod strings;
mod sweep;
mod trivial;
mod words;

fn main() {
    let mut suite = harness::Suite::default();
    if cfg!(feature = "sweep") {
        sweep::register(&mut suite);
        return suite.run();
    }
    strings::register(&mut suite);
    trivial::register(&mut suite);
    reorder::register(&mut suite);
    inline::register(&mut suite);
    erased::register(&mut suite);
    cpp::register(&mut suite);
    suite.run();
}
