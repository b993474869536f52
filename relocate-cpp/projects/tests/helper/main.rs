//! Runs the build helper as Cargo would, with the compiler and flags that the environment names.

mod flags;
mod kinds;
mod linking;
mod mistakes;

use std::fs;
use std::path::Path;
use std::process::Command;

use cpp_projects::{Folder, TARGET, bridge, run};

struct Project {
    name: String,
    folder: Folder,
}

impl Project {
    fn new(name: &str, header: &str, items: &str) -> Self {
        let folder =
            Folder::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("with spaces").join(name));
        folder
            .write("subject.h", &format!("#pragma once\n{header}"))
            .write("lib.rs", &bridge(name, items));
        Self { name: name.into(), folder }
    }

    fn command(&self) -> Command {
        let (mut command, root) =
            (Command::new(env!("CARGO_BIN_EXE_build-script")), &self.folder.0);
        command.current_dir(root).arg(&self.name).env("CARGO_PKG_NAME", &self.name);
        command.env("CARGO_MANIFEST_DIR", root).env("CARGO_TARGET_DIR", root.join("target"));
        command.env("OUT_DIR", root.join("target/out")).env("NO_COLOR", "1");
        command.envs([
            ("TARGET", TARGET),
            ("HOST", TARGET),
            ("OPT_LEVEL", "0"),
            ("DEBUG", "false"),
        ]);
        command
    }

    /// Returns the lines for Cargo, or the errors.
    fn build(&self, arguments: &[&str]) -> Result<String, String> {
        run(self.command().args(arguments))
    }

    /// What the helper told Rust of the classes.
    fn layouts(&self) -> String {
        let files = fs::read_dir(self.folder.0.join("target/out/relocate")).unwrap();
        let files = files.map(|file| file.unwrap().path());
        let is_rust = |path: &_| Path::extension(path).is_some_and(|it| it == "rs");
        files.filter(|path| is_rust(path)).map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}
