//! Binds C++ classes for `relocate-cpp`, so that Rust can hold their objects inline.
//!
//! Name a header, a class and its constructors. The C++ compiler supplies the size, the alignment
//! and what a move takes. Nothing that it compiles is run, so cross-compiling works.
//!
//! ```no_run
//! use relocate_cpp_build::{Bindings, Class};
//!
//! # mod cxx_build { pub fn bridge(_: &str) -> cc::Build { cc::Build::new() } }
//! let mut build = cxx_build::bridge("src/lib.rs");
//! build.std("c++17").file("src/widget.cc");
//!
//! let widget = Class::new("demo::Widget", "ffi::Widget")
//!     .constructor("fn new(name: &str)");
//! let mut bindings = Bindings::new();
//! bindings.header("demo/src/widget.h");
//! // SAFETY: a widget copies its name, and may be moved and copied.
//! unsafe { bindings.bind(widget) };
//! bindings.compile(&build, "demo"); // instead of `build.compile("demo")`
//! ```
//!
//! The crate then calls `relocate_cpp::include_bindings!("demo")`, and builds an
//! `Inline<ffi::Widget>` with `ffi::Widget::new("name")`.

mod class;
mod error;
mod generate;
mod model;
mod probe;
mod signature;
mod stamp;

use std::path::{Path, PathBuf};
use std::{env, fs, process};

pub use class::Class;
pub use error::Error;

use model::{Model, Name};
use probe::Probe;

/// The classes of one C++ library. The [crate](self) has an example.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    headers: Vec<String>,
    classes: Vec<Class>,
    declared: Vec<Name>,
    out_dir: Option<PathBuf>,
}

impl Bindings {
    /// No headers and no classes.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a header, spelled as in the bridge's `include!`. For a struct or enum that the bridge
    /// itself defines, add the header that `cxx` generates, such as `demo/src/lib.rs.h`.
    pub fn header(&mut self, path: impl Into<String>) -> &mut Self {
        self.headers.push(path.into());
        self
    }

    /// Adds a class. Like `unsafe extern "C++"` in a bridge, this vouches for C++ code that no
    /// compiler checks.
    ///
    /// # Safety
    ///
    /// - Each constructor must be safe to call with any arguments of its types, and must keep no
    ///   pointer to one of them or into one, unless that is `&'static`. Otherwise it must be
    ///   declared `unsafe fn`.
    /// - The destructor, and the copy and move constructors where they are offered, must be safe
    ///   to call on any object, and the destructor also on one that was moved from. A class with no
    ///   move constructor moves by its copy constructor. See [`Class::immovable`] and
    ///   [`Class::without_copy`].
    /// - If `rust::IsRelocatable` holds for the class, a byte copy must really move it. Beware
    ///   that a class inherits `using IsRelocatable` from its bases.
    /// - The Rust type must be `Send` or `Sync` only if the objects are. An opaque `cxx` type is
    ///   neither until you say so.
    ///
    /// ```compile_fail,E0133
    /// # use relocate_cpp_build::{Bindings, Class};
    /// Bindings::new().bind(Class::new("Widget", "ffi::Widget"));
    /// ```
    pub unsafe fn bind(&mut self, class: Class) -> &mut Self {
        self.classes.push(class);
        self
    }

    /// Lets constructors mention a bridge type that is not bound here, such as a shared enum. The
    /// arguments are as for [`Class::new`].
    pub fn declare(&mut self, cpp: impl Into<String>, rust: impl Into<String>) -> &mut Self {
        self.declared.push(Name { cpp: cpp.into(), rust: rust.into() });
        self
    }

    /// For our tests. `include_bindings!` looks only in Cargo's `OUT_DIR`.
    #[doc(hidden)]
    pub fn out_dir(&mut self, directory: impl Into<PathBuf>) -> &mut Self {
        self.out_dir = Some(directory.into());
        self
    }

    /// Compiles `build` and the bindings into the static library `library`, with the same flags.
    /// Call it instead of [`cc::Build::compile`]. On an error it prints why, and exits.
    ///
    /// `build` must find `rust/cxx.h`, as one from `cxx_build::bridge` does. Cargo is told to watch
    /// its source files and, except with MSVC, the [headers](Self::header) and all they include.
    ///
    /// Every object file records the layout and kind of each class, and of `std::string` and
    /// `std::vector`, so a program whose parts disagree about one does not link.
    pub fn compile(&self, build: &cc::Build, library: &str) {
        if let Err(error) = self.try_compile(build, library) {
            eprintln!("\nerror: {error}\n");
            process::exit(1);
        }
    }

    /// Like [`compile`](Self::compile), but returns the error.
    ///
    /// # Errors
    ///
    /// Says which name, signature, header, class or compiler is at fault.
    pub fn try_compile(&self, build: &cc::Build, library: &str) -> Result<(), Error> {
        let mut model = Model::new(self, library)?;
        let out_dir = self.out_dir.clone().or_else(|| env::var_os("OUT_DIR").map(PathBuf::from));
        let out_dir =
            out_dir.ok_or_else(|| Error::new("`OUT_DIR` is not set; run this from build.rs"))?;
        let path = |suffix| out_dir.join("relocate").join(format!("{library}{suffix}"));
        write(&out_dir.join("relocate/relocate.h"), include_str!("relocate.h"))?;

        let mut build = build.clone();
        build.cpp(true).out_dir(&out_dir);
        let probe = Probe::new(&build, path(".probe"))?;
        let facts = probe.facts(&mut model)?;
        watch(probe.inputs()?.iter().map(PathBuf::as_path).chain(build.get_files()), &out_dir)?;

        write(&path(".rs"), &generate::rust(&model, &facts))?;
        write(&path(".cc"), &generate::shims(&model, &facts))?;
        write(&path(".stamps.h"), &stamp::header(&facts))?;
        build.flag(if probe.is_msvc() { "/FI" } else { "-include" }).flag(path(".stamps.h"));
        let compiled = build.file(path(".cc")).try_compile(library);
        compiled.map_err(|error| Error::new(format!("cannot compile `{library}`: {error}")))
    }
}

/// Has Cargo run the build script again when one of `files` changes.
fn watch<'a>(files: impl Iterator<Item = &'a Path>, out_dir: &Path) -> Result<(), Error> {
    let out_dir = out_dir.canonicalize().map_err(|error| Error::io(out_dir, &error))?;
    // Generated files are newer after every run.
    let is_source = |file: &PathBuf| file.is_file() && !file.starts_with(&out_dir);
    for file in files.flat_map(fs::canonicalize).filter(is_source) {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    Ok(())
}

fn write(path: &Path, text: &str) -> Result<(), Error> {
    let directory = path.parent().expect("a file in a directory");
    let written = fs::create_dir_all(directory).and_then(|()| fs::write(path, text));
    written.map_err(|error| Error::io(path, &error))
}
