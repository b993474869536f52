//! Libraries link together only if they agree about each class.
#![cfg(target_os = "linux")]

use std::env;
use std::process::Command;

use cpp_projects::{assert_says, run};

use crate::Project;

const WIDGET: &str = "
    #include <type_traits>
    namespace demo {
    struct Widget {
        Widget(Widget &&) {}
        alignas(ALIGN) char bytes[SIZE];
        using IsRelocatable = std::bool_constant<TRIVIAL>;
    };
    }
    struct Small { char bytes[2]; };
    struct Large { char bytes[200]; };
    namespace { struct Local { char bytes[SIZE]; }; }";

const BOUND: &str = "#[by_value] #[namespace = demo] type Widget;";

fn library(name: &str, items: &str, [size, align, trivial]: [u8; 3], flag: &str) -> Project {
    let defines = format!("#define SIZE {size}\n#define ALIGN {align}\n#define TRIVIAL {trivial}");
    let project = Project::new(name, &format!("{defines}\n{WIDGET}"), items);
    project.build(&[flag]).unwrap();
    project
}

/// Links the symbol that each of `bindings` refers to, from `libraries`.
fn link(bindings: &[&Project], libraries: &[&Project]) -> Result<String, String> {
    let anchor = |project: &&Project| {
        let anchor = project.layouts().split('"').nth(1).unwrap().to_owned();
        format!("extern \"C\" const char {anchor}; const char *use_{anchor} = &{anchor};")
    };
    let folder = &libraries[0].folder;
    folder.write("main.cc", &(bindings.iter().map(anchor).collect::<String>() + "int main() {}"));
    let archive = |it: &&Project| it.folder.0.join(format!("target/out/lib{}.a", it.name));
    let mut command = Command::new(env::var("CXX").unwrap_or("c++".into()));
    run(command.current_dir(&folder.0).arg("main.cc").args(libraries.iter().map(archive)))
}

fn link_both(one: &Project, other: &Project) -> Result<String, String> {
    link(&[one, other], &[one, other])
}

#[test]
fn another_layout_does_not_link_under_any_name() {
    let base = library("base", BOUND, [16, 8, 0], "-O0");
    let alias = "#[by_value] #[cpp = \"demo::Widget\"] type Alias;";
    for (name, items, shape) in [("larger", BOUND, [32, 8, 0]), ("aligned", alias, [16, 16, 0])] {
        let error = link_both(&base, &library(name, items, shape, "-flto")).unwrap_err();
        assert_says(&error, "the_layout_of_the_cpp_class<demo::Widget>");
    }
}

#[test]
fn another_kind_links() {
    let custom = library("moving", BOUND, [16, 8, 0], "-O0");
    let immovable = BOUND.replace("by_value", "by_value(immovable)");
    link_both(&custom, &library("opted", BOUND, [16, 8, 1], "-O0")).unwrap();
    link_both(&custom, &library("fixed", &immovable, [16, 8, 0], "-O0")).unwrap();
    let hardened = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
    link_both(&custom, &library("hardened", BOUND, [16, 8, 0], hardened)).unwrap();
}

#[test]
fn one_name_for_two_classes_links() {
    let items =
        |class| format!("#[by_value] #[cpp = \"{class}\"] type Table; #[by_value] type Local;");
    let small = library("small", &items("Small"), [8, 1, 0], "-O0");
    link_both(&small, &library("large", &items("Large"), [9, 1, 0], "-O0")).unwrap();
}

#[test]
fn fresh_bindings_do_not_link_to_a_stale_library() {
    let mut stale = library("stale", BOUND, [16, 8, 0], "-O0");
    let moved = stale.folder.0.with_file_name("stale copy");
    _ = std::fs::remove_dir_all(&moved);
    std::fs::rename(&stale.folder.0, &moved).unwrap();
    stale.folder.0 = moved;

    let fresh = library("stale", BOUND, [24, 8, 0], "-O0");
    link(&[&fresh], &[&fresh]).unwrap();
    assert_says(&link(&[&fresh], &[&stale]).unwrap_err(), "relocate_layouts_");
}
