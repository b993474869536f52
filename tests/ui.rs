//! Programs that must not compile, in `tests/ui/<feature>/`, each beside the compiler's output.
//!
//! The wording of that output depends on the toolchain, so by default only the reasons are
//! compared: the error codes, and the messages that this workspace wrote.
//!
//! ```sh
//! TRYBUILD=wip cargo test --test ui                              # compare the full text
//! TRYBUILD=overwrite cargo test --test ui -- ui trybuild=derive  # rewrite some snapshots
//! ```
#![cfg(not(miri))]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Tells a child process to take its cases from this folder.
const COPIES: &str = "RELOCATE_UI_COPIES";

#[test]
fn ui() {
    if env::var_os("TRYBUILD").is_none() {
        return compare_reasons();
    }
    let cases = trybuild::TestCases::new();
    match env::var_os(COPIES) {
        Some(copies) => rust_files(copies.as_ref()).iter().for_each(|it| cases.compile_fail(it)),
        None => cases.compile_fail("tests/ui/*/*.rs"),
    }
}

/// Lets trybuild write fresh snapshots for copies of the cases, and looks for the reasons there.
fn compare_reasons() {
    let cases = rust_files(Path::new("tests/ui"));
    assert!(!cases.is_empty());
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ui");
    if scratch.exists() {
        fs::remove_dir_all(&scratch).unwrap();
    }
    for case in &cases {
        let copy = scratch.join(case);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(case, &copy).unwrap();
    }

    // In a child process, because trybuild prints every snapshot that it writes.
    let mut child = Command::new(env::current_exe().unwrap());
    let output = child.env("TRYBUILD", "overwrite").env(COPIES, &scratch).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let sources = library_text();
    let mut missing = Vec::new();
    for case in &cases {
        let snapshot = case.with_extension("stderr");
        let (expected, actual) = (read(&snapshot), read(&scratch.join(&snapshot)));
        let reasons = reasons(&expected, &sources);
        assert!(!reasons.is_empty(), "{} holds no error", snapshot.display());
        let absent = reasons.into_iter().filter(|reason| !actual.contains(reason));
        missing.extend(absent.map(|reason| format!("{}: {reason}", case.display())));
    }
    assert!(missing.is_empty(), "expected errors did not appear: {missing:#?}");
}

/// The code of each error, and the longest plain stretch of its message if `sources` has that.
fn reasons<'a>(snapshot: &'a str, sources: &str) -> Vec<&'a str> {
    let headlines = snapshot.lines().filter(|line| line.starts_with("error"));
    let reasons = headlines.filter_map(|line| line.split_once(": ")).flat_map(|(code, message)| {
        let longest = message.split('`').step_by(2).max_by_key(|text| text.len());
        longest.filter(|text| sources.contains(text)).into_iter().chain([code])
    });
    reasons.collect()
}

/// The libraries' code without comments, and with each string literal on one line.
fn library_text() -> String {
    let crates = ["relocate-containers/src", "relocate-core/src", "relocate-derive/src"];
    let files = crates.into_iter().flat_map(|folder| rust_files(Path::new(folder)));
    let text: String = files.map(|file| read(&file)).collect();
    let lines = text.lines().map(str::trim_start).filter(|line| !line.starts_with("//"));
    lines.map(|line| line.trim_end_matches('\\')).collect()
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| rust_files(&entry.unwrap().path())).collect()
    } else {
        path.extension().filter(|&ext| ext == "rs").map(|_| path.to_owned()).into_iter().collect()
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
