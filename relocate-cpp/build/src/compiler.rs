//! Runs the C++ compiler through `cc`, and keeps what it says.

use std::any::Any;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

use cc::{BuildMessage, BuildMessageKind, BuildMessageLogger};

/// What one run of the compiler wrote.
pub(crate) struct Output {
    /// The last argument, which ends with the source file.
    pub(crate) source: String,
    pub(crate) lines: Vec<String>,
}

pub(crate) struct Failure {
    pub(crate) error: cc::Error,
    pub(crate) outputs: Vec<Output>,
}

#[derive(Default)]
struct Log(Mutex<Vec<Output>>);

impl BuildMessageLogger for Log {
    fn log(&self, kind: BuildMessageKind, message: BuildMessage<'_>, extra: &dyn Any) {
        if !matches!(kind, BuildMessageKind::StderrForwarding | BuildMessageKind::GeneralWarning) {
            return;
        }
        let source = extra.downcast_ref::<Command>().and_then(|command| command.get_args().last());
        let source = source.unwrap_or_default().to_string_lossy().into_owned();
        let (mut outputs, line) = (self.0.lock().expect("no panic"), message.to_string());
        match outputs.iter_mut().find(|output| output.source == source) {
            Some(output) => output.lines.push(line),
            None => outputs.push(Output { source, lines: vec![line] }),
        }
    }
}

/// Returns an object file for each source, in order, and the warnings. Has Cargo watch the inputs.
pub(crate) fn compile(
    build: &cc::Build,
    out_dir: &Path,
) -> Result<(Vec<PathBuf>, Vec<Output>), Failure> {
    let (mut build, log) = (build.clone(), Arc::new(Log::default()));
    build.cargo_warnings(false).message_logger(Some(log.clone()));
    if let Ok(compiler) = build.try_get_compiler() {
        // To MSVC the first of these names a runtime library. Without the second, Clang would stop
        // before it had reached every declaration.
        build.flags((!compiler.is_like_msvc()).then_some("-MD"));
        build.flags(compiler.is_like_clang().then_some("-ferror-limit=0"));
    }
    let objects = build.try_compile_intermediates();
    let outputs = std::mem::take(&mut *log.0.lock().expect("no panic"));
    let objects = match objects {
        Ok(objects) => objects,
        Err(error) => return Err(Failure { error, outputs }),
    };

    let rules = objects.iter().flat_map(|object| fs::read(object.with_extension("d")));
    let inputs = rules.flat_map(|rule| words(&String::from_utf8_lossy(&rule)));
    let inputs: BTreeSet<_> = inputs.chain(build.get_files().map(Path::to_owned)).collect();
    // Generated files are newer after every run.
    let out_dir = out_dir.canonicalize().unwrap_or_else(|_| out_dir.into());
    let is_source = |file: &PathBuf| file.is_file() && !file.starts_with(&out_dir);
    for file in inputs.iter().flat_map(fs::canonicalize).filter(is_source) {
        println!("cargo:rerun-if-changed={}", file.display());
    }
    Ok((objects, outputs))
}

/// The files in a rule of Make's, among words that name no file.
fn words(rule: &str) -> Vec<PathBuf> {
    let rule = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    rule.split_whitespace().map(|word| word.replace('\0', " ").into()).collect()
}

/// A build with the same compiler and flags, no files and no warnings. `cc` cannot forget a file.
pub(crate) fn alike(build: &cc::Build) -> Result<cc::Build, cc::Error> {
    let (compiler, mut alike) = (build.try_get_compiler()?, cc::Build::new());
    alike.cpp(true).no_default_flags(true).inherit_rustflags(false);
    // A compiler from the environment may come with a wrapper, which naming it would lose.
    if !alike.try_get_compiler().is_ok_and(|default| default.path() == compiler.path()) {
        alike.compiler(compiler.path());
    }
    alike.flags(compiler.args()).flag("-w");
    Ok(alike)
}
