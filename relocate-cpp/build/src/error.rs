use std::path::Path;
use std::{fmt, fs, io, process};

/// Why a bridge could not be built. It displays as a message for the crate's author.
#[derive(Clone)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(format!("error: {message}\n"))
    }

    /// For messages that already have their labels.
    pub(crate) fn rendered(messages: String) -> Self {
        Self(messages)
    }

    pub(crate) fn io(path: &Path, error: &io::Error) -> Self {
        Self::new(format_args!("{}: {error}", path.display()))
    }

    pub(crate) fn exit<T>(self) -> T {
        eprintln!("\n{self}");
        process::exit(1)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// Keeps the diagnostics readable after `?` in a build script's `main`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub(crate) fn read(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(|error| Error::io(path, &error))
}

/// Leaves an unchanged file alone, since a crate downstream may be watching it.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), Error> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let directory = path.parent().expect("a file in a directory");
    let written = fs::create_dir_all(directory).and_then(|()| fs::write(path, text));
    written.map_err(|error| Error::io(path, &error))
}
