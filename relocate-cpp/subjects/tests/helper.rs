//! Runs the build helper on the real compiler and linker.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use relocate_cpp_build::{Bindings, Class};

const WIDGET: &str = r#"
    #include <string>
    #include <type_traits>
    namespace demo {
    struct Widget {
        explicit Widget(int) {}
        Widget(Widget &&) {}
        alignas(ALIGN) char bytes[SIZE];
        using IsRelocatable = std::bool_constant<TRIVIAL>;
    };
    }"#;

/// A folder with `subject.h` in it.
struct Project(PathBuf);

impl Project {
    fn new(name: &str, header: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("helper with spaces").join(name);
        _ = fs::remove_dir_all(&root);
        fs::create_dir_all(&root).unwrap();
        fs::write(root.join("subject.h"), header).unwrap();
        Self(root)
    }

    fn build(&self) -> cc::Build {
        let mut build = cc::Build::new();
        build.cpp(true).std("c++17").opt_level(0).debug(false).cargo_metadata(false);
        build.target(env!("TARGET")).host(env!("TARGET"));
        build.include(&self.0).include(concat!(env!("OUT_DIR"), "/cxxbridge/include"));
        build
    }

    fn bindings(&self, classes: impl IntoIterator<Item = Class>) -> Bindings {
        let mut bindings = Bindings::new();
        bindings.out_dir(&self.0).header("subject.h");
        for class in classes {
            // SAFETY: no test uses the bindings.
            unsafe { bindings.bind(class) };
        }
        bindings
    }

    fn error(&self, class: Class) -> String {
        self.bindings([class]).try_compile(&self.build(), "x").unwrap_err().to_string()
    }

    fn rust(&self, library: &str) -> String {
        fs::read_to_string(self.0.join(format!("relocate/{library}.rs"))).unwrap()
    }

    /// Builds a library that binds the widget, and defines a function with the library's name.
    fn library(&self, name: &str, [size, align, trivial]: [&str; 3], flags: &[&str]) {
        let source = self.0.join(format!("{name}_source.cc"));
        fs::write(&source, format!("extern \"C\" void {name}() {{}}")).unwrap();
        let mut build = self.build();
        build.define("SIZE", size).define("ALIGN", align).define("TRIVIAL", trivial);
        self.bindings([widget()]).try_compile(build.flags(flags).file(source), name).unwrap();
    }

    /// Links a program that uses `symbols` from `libraries`, or returns the linker's errors.
    fn link(&self, libraries: &[&str], symbols: &[&str]) -> Result<(), String> {
        let uses =
            symbols.iter().map(|symbol| format!("void {symbol}(); auto use_{symbol} = {symbol};"));
        let source = format!("extern \"C\" {{ {} }} int main() {{}}", uses.collect::<String>());
        fs::write(self.0.join("main.cc"), source).unwrap();
        let compiler = self.build().get_compiler();
        let mut command = Command::new(compiler.path());
        command.args(compiler.args()).current_dir(&self.0).arg("main.cc");
        let output =
            command.args(libraries.iter().map(|name| format!("lib{name}.a"))).output().unwrap();
        if output.status.success() {
            Ok(())
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }
}

fn widget() -> Class {
    Class::new("demo::Widget", "ffi::Widget")
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn libraries_link_only_if_they_agree() {
    let project = Project::new("agreement", WIDGET);
    project.library("base", ["16", "8", "false"], &[]);
    project.library("same", ["16", "8", "false"], &[]);
    project.link(&["base", "same"], &["base", "same"]).unwrap();

    for (name, flags) in [
        ("larger", ["32", "8", "false"]),
        ("aligned", ["16", "16", "false"]),
        ("trivial", ["16", "8", "true"]),
    ] {
        project.library(name, flags, &[]);
        let error = project.link(&["base", name], &["base", name]).unwrap_err();
        assert_says(&error, "the layout or kind of the C++ class demo::Widget");
    }

    if cpp_subjects::ffi::library() == "libstdc++" {
        project.library("old", ["16", "8", "false"], &["-D_GLIBCXX_USE_CXX11_ABI=0"]);
        let error = project.link(&["base", "old"], &["base", "old"]).unwrap_err();
        assert_says(&error, "the layout or kind of the C++ class std::string");
    }
}

#[test]
fn fresh_bindings_do_not_link_to_a_stale_library() {
    let project = Project::new("stale", WIDGET);
    project.library("demo", ["16", "8", "false"], &[]);
    fs::rename(project.0.join("libdemo.a"), project.0.join("libstale.a")).unwrap();
    project.library("demo", ["24", "8", "false"], &[]);

    let rust = project.rust("demo");
    let symbol = rust.split('"').find(|word| word.starts_with("relocate_")).unwrap();
    project.link(&["demo"], &[symbol]).unwrap();
    assert_says(&project.link(&["stale"], &[symbol]).unwrap_err(), "relocate_demo_Widget");
}

#[test]
fn members_that_only_seem_to_exist_are_not_offered() {
    let header = "
        #include <memory>
        #include <vector>
        struct Moves { std::vector<std::unique_ptr<int>> items; };
        struct Stays { ~Stays() {} std::vector<std::unique_ptr<int>> items; };";
    let project = Project::new("seeming", header);
    let classes = ["Moves", "Stays"].map(|name| Class::new(name, name));
    project.bindings(classes).try_compile(&project.build(), "x").unwrap();
    assert_says(&project.rust("x"), "Custom, drop true, string false, [CppMove])");
    assert_says(&project.rust("x"), "Never, drop true, string false, [])");
}

#[test]
fn facts_are_found_with_link_time_optimization_and_without_exceptions() {
    let project = Project::new("flags", "struct Pair { char a; int b; };");
    let mut build = project.build();
    build.flags(["-flto", "-fno-exceptions", "-fno-rtti"]).opt_level(2).std("c++20");
    project.bindings([Class::new("Pair", "Pair")]).try_compile(&build, "x").unwrap();
    assert_says(&project.rust("x"), "size 8, align 4, Trivial, drop false");
}

#[test]
fn both_sorts_of_slice_become_spans() {
    let header = "
        #include <span>
        struct Filter { Filter(std::span<const float> in, std::span<float> out); };";
    let project = Project::new("spans", header);
    let class = Class::new("Filter", "Filter").constructor("fn new(a: &[f32], b: &mut [f32])");
    project.bindings([class]).try_compile(project.build().std("c++20"), "x").unwrap();
    assert_says(&project.rust("x"), "Span::unique");
}

#[test]
fn cargo_watches_sources_and_nested_headers_but_no_generated_file() {
    // The directives go to standard output, which only a parent process can read.
    if env::var_os("RELOCATE_CHILD").is_some() {
        let project = Project::new("watched", "#include \"nested.h\"");
        fs::write(project.0.join("nested.h"), "struct Pair {};").unwrap();
        fs::write(project.0.join("source.cc"), "").unwrap();
        let mut bindings = project.bindings([Class::new("Pair", "Pair")]);
        bindings.out_dir(project.0.join("out"));
        return bindings.compile(project.build().file(project.0.join("source.cc")), "x");
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--nocapture", "--exact", thread::current().name().unwrap()]);
    let output = String::from_utf8(child.env("RELOCATE_CHILD", "").output().unwrap().stdout);
    let output = output.unwrap();
    let directives = output.lines().filter(|line| line.contains("cargo::rerun-if-changed="));
    let watched = directives.filter_map(|line| Some(line.split_once("spaces/watched/")?.1));
    assert_eq!(Vec::from_iter(watched), ["subject.h", "nested.h", "source.cc"]);
}

#[test]
fn a_missing_compiler_header_or_class_is_named() {
    let project = Project::new("missing", "namespace demo { struct Widget; }");
    let mut bindings = project.bindings([widget()]);
    let error = bindings.try_compile(project.build().compiler("no-such-compiler"), "x");
    assert_says(
        &error.unwrap_err().to_string(),
        "cannot run the C++ compiler \"no-such-compiler\"",
    );

    assert_says(&project.error(widget()), "no header defines the class `demo::Widget`");

    let error = bindings.header("absent.h").try_compile(&project.build(), "x");
    assert_says(&error.unwrap_err().to_string(), "the header `absent.h` is missing");
}

#[test]
fn a_class_that_cannot_be_bound_says_why() {
    let header = "
        struct Abstract { virtual void f() = 0; };
        class Fixed { Fixed(Fixed &&); int x; };";
    let project = Project::new("unfit", header);
    let class = |name| Class::new(name, name).immovable();
    assert_says(&project.error(class("Abstract")), "an abstract class has no objects");

    let error = project.error(class("Fixed").constructor("fn named(name: &str)").vector());
    assert_says(&error, "cannot bind the class `Fixed`");
    assert_says(&error, "constructor named of Fixed");
    assert_says(&error, "no public constructor takes these parameter types");
    assert_says(&error, "a std::vector needs elements that can be moved");
}

#[test]
fn text_that_is_not_a_name_is_refused() {
    let project = Project::new("names", "");
    for cpp in ["", "a::", "std::list<int>", "1st", "A; int b", "A\n#define B", "A /*", "é"] {
        assert_says(&project.error(Class::new(cpp, "A")), "is not a C++ name");
    }
    for rust in ["", "a::", "A<u8>", "A); fn b(", "&A", "fn"] {
        assert_says(&project.error(Class::new("A", rust)), "is not a Rust path");
    }
    let error = |bindings: &Bindings, library| {
        bindings.try_compile(&project.build(), library).unwrap_err().to_string()
    };
    for header in ["", "<list>", "a.h\"", "a.h\n#define B", "a\\b.h"] {
        assert_says(&error(project.bindings([]).header(header), "x"), "is not a header");
    }
    for library in ["", "../x", "x y"] {
        assert_says(&error(&project.bindings([]), library), "is not a library name");
    }
    assert_says(&error(&project.bindings([widget(), widget()]), "x"), "is named twice");
}

#[test]
fn a_signature_that_is_not_understood_is_refused() {
    let project = Project::new("signatures", "");
    for (signature, expected) in [
        ("new(a: u8)", "write `fn name("),
        ("fn new() {} fn other()", "write `fn name("),
        ("fn new<T>(a: T)", "write `fn name("),
        ("async fn new()", "write `fn name("),
        ("fn new(&self)", "write `fn name("),
        ("fn new((a, b): u8)", "write `fn name("),
        ("fn new() -> Self", "leave out the return type"),
        ("fn new(a: *const u8)", "`a` is a raw pointer"),
        ("fn new(a: &[*mut u8])", "`a` is a raw pointer"),
        ("fn new(a: unsafe extern \"C\" fn())", "`a` is an unsafe function"),
        ("fn new(a: fn())", "must be an `extern \"C\" fn`"),
        ("fn new(a: extern \"C\" fn(String))", "must be an `extern \"C\" fn`"),
        ("fn new(a: &'a u8)", "`a` names a lifetime"),
        ("fn new(a: Other)", "unknown type `Other`; `bind` or `declare`"),
        ("fn new(a: &Widget)", "unknown type `Widget`; write `ffi::Widget`"),
        ("fn new(a: Vec<&u8>)", "cannot be passed"),
        ("fn new(a: Vec)", "cannot be passed"),
        ("fn new(a: m!())", "cannot be passed"),
    ] {
        let error = project.error(widget().constructor(signature));
        assert_says(&error, expected);
        assert_says(&error, "of `demo::Widget`");
    }
}
