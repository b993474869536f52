//! Asks the C++ compiler about the classes, by reading the object file that it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::model::{Allow, Bound, Model};
use crate::{Error, generate, write};

/// The twin of `relocate::Move`, and the kind that each variant makes.
const MOVES: [(&str, &str); 5] = [
    ("Never", "immovable"),
    ("Trivial", "trivial"),
    ("String", "fix_up"),
    ("List", "fix_up"),
    ("Custom", "custom"),
];

/// What the compiler says of one class.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Layout {
    pub(crate) size: usize,
    pub(crate) align: usize,
    pub(crate) moves_by: &'static str,
    pub(crate) kind: &'static str,
    pub(crate) copyable: bool,
    pub(crate) needs_drop: bool,
}

/// By C++ name.
pub(crate) type Facts = BTreeMap<String, Layout>;

/// The compiler's diagnostics, if it refused.
type Verdict = Result<(), String>;

pub(crate) struct Probe {
    compiler: cc::Tool,
    /// The path of our files, without their extensions.
    stem: PathBuf,
}

impl Probe {
    pub(crate) fn new(build: &cc::Build, stem: PathBuf) -> Result<Self, Error> {
        let compiler = build.try_get_compiler();
        let compiler = compiler.map_err(|error| Error::new(format!("no C++ compiler: {error}")))?;
        Ok(Self { compiler, stem })
    }

    pub(crate) fn is_msvc(&self) -> bool {
        self.compiler.is_like_msvc()
    }

    /// Lowers the `allow` of any class whose copy or move constructor does not really compile.
    pub(crate) fn facts(&self, model: &mut Model) -> Result<Facts, Error> {
        let Model { headers, classes, .. } = model;
        if self.compile(&generate::probe(headers, classes))?.is_err() {
            self.blame_headers(headers)?;
            self.settle(headers, classes)?;
            self.require(&generate::probe(headers, classes), "the classes do not compile")?;
        }

        let path = self.path(".o");
        let object = fs::read(&path).map_err(|error| Error::io(&path, &error))?;
        let records = records(&object);
        let layout = |(id, (name, _)): (usize, (String, _))| match records.get(&id) {
            Some(&layout) => Ok((name, layout)),
            None => Err(Error::new(format!("cannot read the layout of `{name}` from {path:?}"))),
        };
        generate::subjects(classes).into_iter().enumerate().map(layout).collect()
    }

    /// The files that the last compilation read, among words of Make's that name no file.
    pub(crate) fn inputs(&self) -> Result<Vec<PathBuf>, Error> {
        if self.is_msvc() {
            return Ok(Vec::new());
        }
        let path = self.path(".d");
        let rule = fs::read(&path).map_err(|error| Error::io(&path, &error))?;
        let rule = String::from_utf8_lossy(&rule);
        let rule = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
        Ok(rule.split_whitespace().map(|word| word.replace('\0', " ").into()).collect())
    }

    fn blame_headers(&self, headers: &[String]) -> Result<(), Error> {
        if self.compile(&generate::includes(headers))?.is_ok() {
            return Ok(());
        }
        let own = "the C++ compiler must support C++17 and find `rust/cxx.h`; \
                   start from `cxx_build::bridge`";
        self.require(&generate::includes(&[]), own)?;
        for (index, header) in headers.iter().enumerate() {
            let fault = format!("the header `{header}` is missing or does not compile");
            self.require(&generate::includes(&headers[..=index]), &fault)?;
        }
        Ok(())
    }

    /// Finds the classes at fault by halving, among some that do not compile together.
    fn settle(&self, headers: &[String], classes: &mut [Bound]) -> Result<(), Error> {
        if let [class] = classes {
            return self.settle_one(headers, class);
        }
        let (left, right) = classes.split_at_mut(classes.len() / 2);
        for half in [left, right] {
            if !half.is_empty() && self.compile(&generate::probe(headers, half))?.is_err() {
                self.settle(headers, half)?;
            }
        }
        Ok(())
    }

    fn settle_one(&self, headers: &[String], class: &mut Bound) -> Result<(), Error> {
        let name = class.name.cpp.clone();
        let complete = format!(
            "{}static_assert(sizeof(std::remove_cv_t<{name}>) != 0);\n",
            generate::includes(headers)
        );
        self.require(&complete, &format!("no header defines the class `{name}`"))?;

        // The elements of a vector must move.
        let floor = if class.vector { Allow::Moves } else { Allow::Nothing };
        loop {
            let lower = if class.allow == Allow::Copies { Allow::Moves } else { floor };
            class.allow = class.allow.min(lower);
            let source = generate::probe(headers, std::slice::from_ref(class));
            if class.allow <= floor {
                return self.require(&source, &format!("cannot bind the class `{name}`"));
            }
            if self.compile(&source)?.is_ok() {
                return Ok(());
            }
        }
    }

    fn require(&self, source: &str, fault: &str) -> Result<(), Error> {
        self.compile(source)?.map_err(|diagnostics| Error::new(format!("{fault}\n\n{diagnostics}")))
    }

    fn compile(&self, source: &str) -> Result<Verdict, Error> {
        write(&self.path(".cc"), source)?;
        let mut command = self.compiler.to_command();
        // Link-time optimization would leave intermediate code in place of the records.
        if self.is_msvc() {
            command.args(["/GL-", "/Fo:"]);
        } else {
            command.args(["-fno-lto", "-MMD", "-MF"]).arg(self.path(".d")).arg("-o");
        }
        let output = command.arg(self.path(".o")).arg("-c").arg(self.path(".cc")).output();
        let output = output.map_err(|error| {
            Error::new(format!(
                "cannot run the C++ compiler {:?}: {error}; install one, or name it in `CXX`",
                self.compiler.path()
            ))
        })?;
        let diagnostics =
            || String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
        Ok(if output.status.success() { Ok(()) } else { Err(diagnostics()) })
    }

    fn path(&self, extension: &str) -> PathBuf {
        let mut path = self.stem.clone();
        path.as_mut_os_string().push(extension);
        path
    }
}

/// Every `relocate::Record` in an object file of any format, by its number.
fn records(object: &[u8]) -> BTreeMap<usize, Layout> {
    let parse = |text: &str| {
        let mut facts = text.split([' ', '\0']).skip(1);
        let mut next = || usize::from_str_radix(facts.next()?, 16).ok();
        let (id, size, align, (moves_by, kind)) = (next()?, next()?, next()?, *MOVES.get(next()?)?);
        let (copyable, needs_drop) = (next()? == 1, next()? == 1);
        Some((id, Layout { size, align, moves_by, kind, copyable, needs_drop }))
    };
    String::from_utf8_lossy(object).split("relocate-facts").skip(1).filter_map(parse).collect()
}
