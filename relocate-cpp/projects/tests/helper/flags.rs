//! The user's flags, compiler and files.

use std::process::Command;
use std::{env, fs};

use cpp_projects::{assert_says, bridge, run};

use crate::Project;

const PAIR: (&str, &str) = (
    "struct Pair { char a; int b; };",
    "#[by_value] type Pair; #[constructor] fn new(a: c_char, b: i32) -> Pair;",
);
const PAIR_LAYOUT: &str = "size 8, align 4, Trivial []";

#[test]
fn facts_are_found_with_link_time_optimization_and_without_exceptions() {
    let project = Project::new("lean", PAIR.0, PAIR.1);
    project
        .build(&["-flto", "-O2", "-fno-exceptions", "-fno-rtti", "-Werror", "-pedantic"])
        .unwrap();
    assert_says(&project.layouts(), PAIR_LAYOUT);
}

#[test]
fn a_plain_bridge_and_a_header_with_common_macros_may_come_along() {
    let macros =
        "#include <complex.h>\n#include <functional>\n#include <list>\n#include \"rust/cxx.h\"";
    let header = format!("{macros}\n#define max(a, b) a\n{} int plain();", PAIR.0);
    let project = Project::new("mixed", &header, PAIR.1);
    let plain =
        "mod inner { #[cxx::bridge] mod ffi { unsafe extern \"C++\" { fn plain() -> i32; } } }";
    project.folder.write("lib.rs", &(bridge("mixed", PAIR.1) + plain));
    project.build(&[]).unwrap();
    let library = fs::read(project.folder.0.join("target/out/libmixed.a")).unwrap();
    assert!(String::from_utf8_lossy(&library).contains("$plain"));
}

#[test]
fn slices_become_spans_in_cpp_20() {
    let header = "
        #include <span>
        #include <vector>
        struct Filter {
            Filter(std::span<const float> in, std::span<float> out);
            Filter(const std::vector<float> &in, std::span<float> out) = delete;
            std::span<const float> taps() const;
        };
        struct Pair { int a, b; };";
    let items = "#[by_value] type Filter;
        #[constructor] fn new(a: &'static [f32], b: &mut [f32]) -> Filter;
        fn taps(self: &Filter) -> &[f32];";
    Project::new("spans", header, items).build(&["-std=c++20", "-Werror"]).unwrap();

    // C++20 also lets parentheses fill an aggregate, and those narrow.
    let items = "#[by_value] type Pair; #[constructor] fn new(a: i32, b: f64) -> Pair;";
    let narrowed = Project::new("aggregate", header, items).build(&["-std=c++20"]);
    assert_says(&narrowed.unwrap_err(), "no public constructor matches");
}

#[test]
fn a_warning_never_makes_a_class_immovable() {
    let header = "struct Old { Old(); Old &operator=(const Old &); ~Old(); int id; };";
    let project = Project::new("warned", header, "#[by_value] type Old;");
    project.build(&["-Wdeprecated-copy"]).unwrap();
    assert_says(&project.layouts(), "Custom");

    // Whether it warns here is up to the compiler.
    match project.build(&["-Wdeprecated-copy", "-Werror"]) {
        Ok(_) => assert_says(&project.layouts(), "Custom"),
        Err(error) => assert!(error.contains("deprecated-copy") && !error.contains("immovable")),
    }
}

#[test]
fn a_warning_is_shown_with_the_place_of_its_declaration() {
    let header = "struct Old { [[deprecated]] int id() const; };";
    let project = Project::new("deprecated", header, "#[by_value] type Old;\nfn id(&self) -> i32;");
    assert_says(&project.build(&[]).unwrap(), "cargo:warning=lib.rs:5: warning: ");
}

#[test]
fn a_trycatch_in_a_header_takes_over() {
    let header = "
        namespace rust::behavior {
        template <class Try, class Fail> static void trycatch(Try &&, Fail &&) noexcept {
            static_assert(sizeof(Try) == 0, \"the custom one\");
        }
        }
        struct Empty {};";
    let items = "#[by_value] type Empty; #[constructor] fn new() -> Result<Empty>;";
    assert_says(&Project::new("custom", header, items).build(&[]).unwrap_err(), "the custom one");
}

#[test]
fn cargo_watches_every_input_but_no_generated_file() {
    let project = Project::new("watched", "#include <system.h>", "#[by_value] type Pair;");
    project.folder.write("system/system.h", PAIR.0).write("private.h", "");
    project.folder.write("source.cc", "#include \"private.h\"");
    let output = project.build(&["source.cc", "-isystemsystem"]).unwrap();

    // Cargo takes two colons only from a package that asks for Rust 1.77.
    assert!(!output.contains("cargo::"), "{output}");
    let watched = output.lines().filter_map(|line| line.strip_prefix("cargo:rerun-if-changed="));
    let own = watched
        .filter_map(|path| path.rsplit("spaces/watched/").next().filter(|it| !it.starts_with('/')));
    // In a real build that one is in the source of `cxx`.
    let mut own = Vec::from_iter(own.filter(|path| !path.ends_with("rust/cxx.h")));
    own.sort_unstable();
    assert_eq!(own, ["lib.rs", "private.h", "source.cc", "subject.h", "system/system.h"]);
}

#[test]
fn the_headers_are_compiled_once_even_to_report_a_mistake() {
    let header = "
        #include <memory>
        #include <vector>
        struct Tree { std::vector<std::unique_ptr<Tree>> children; };";
    let compilations = |items| {
        let project = Project::new("counted", header, items);
        project.folder.write("count", "echo \"$@\" >>calls\nexec $REAL \"$@\"");
        let mut command = project.command();
        command.env("REAL", env::var("CXX").unwrap_or("c++".into())).env("CXX", "sh count");
        let built = run(&mut command).is_ok();
        let calls = fs::read_to_string(project.folder.0.join("calls")).unwrap();
        (built, calls.lines().filter(|call| call.ends_with("lib.rs.cc")).count())
    };
    assert_eq!(compilations("#[by_value] type Tree; #[constructor] fn new() -> Tree;"), (true, 1));
    assert_eq!(
        compilations("#[by_value] type Tree; #[constructor] fn new(a: u8) -> Tree;"),
        (false, 1)
    );
}

/// No Microsoft headers are at hand, so this makes GNU's pass for them. It compiles for Windows and
/// reads Microsoft's symbols, but can link nothing.
#[test]
#[ignore = "needs clang-cl and llvm-lib, on x86-64 Debian"]
fn clang_cl_builds_and_its_symbols_are_read() {
    let project = Project::new("microsoft", PAIR.0, PAIR.1);
    project.folder.write("gnu/stubs-x32.h", "");
    let version = run(Command::new("g++").arg("-dumpversion")).unwrap();
    let library = format!("/c++/{}", version.trim());
    let folders = ["/usr/include", "/usr/include/x86_64-linux-gnu"];
    let includes = [&library, ""].map(|end| folders.map(|folder| format!("-imsvc{folder}{end}")));
    let disguise = "-I. -fno-ms-compatibility -fgnuc-version=4.2.1 -D_GNU_SOURCE -D__ILP32__ -U_WIN32 \
                    -Wno-void-pointer-to-int-cast";
    for extra in ["-WX", "-flto"] {
        let mut command = project.command();
        command.args(includes.as_flattened()).args(disguise.split(' ')).arg(extra);
        command.envs([
            ("TARGET", "x86_64-pc-windows-msvc"),
            ("CXX", "clang-cl-19"),
            ("AR", "llvm-lib-19"),
        ]);
        let output = run(command.env("CC_ENABLE_DEBUG_OUTPUT", "1")).unwrap();
        assert_says(&project.layouts(), PAIR_LAYOUT);

        // Without `--`, a path such as `/Users/…` would pass for the flag `/U`.
        let compilations = output
            .lines()
            .filter(|line| line.contains("/relocate/microsoft") && line.contains("\"-c\""));
        assert!(compilations.map(|line| line.contains("\"--\" \"/")).eq([true; 2]), "{output}");
    }
}
