//! What the tests of the build helper share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The target of the tests.
pub const TARGET: &str = env!("TARGET");

/// A folder for one package.
pub struct Folder(pub PathBuf);

impl Folder {
    /// Empties it first.
    pub fn new(path: PathBuf) -> Self {
        _ = fs::remove_dir_all(&path);
        Self(path)
    }

    /// Writes a file, and any folder that it needs.
    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> &Self {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }
}

/// A bridge that includes `package/subject.h`. The items start on its fourth line.
pub fn bridge(package: &str, items: &str) -> String {
    format!(
        "#[relocate_cpp::bridge] pub mod ffi {{\nunsafe extern \"C++\" {{\n\
         include!(\"{package}/subject.h\");\n{items}\n}} }}\n"
    )
}

/// Runs a command.
///
/// # Errors
///
/// Returns what it wrote to standard error if it fails, as otherwise to standard output.
pub fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

/// Shows all of `text` if it lacks `expected`.
#[track_caller]
pub fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}
