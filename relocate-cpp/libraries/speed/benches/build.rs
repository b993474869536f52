//! Times a build script that binds twenty classes from heavy headers, against plain `cxx`.
//!
//! Each side can construct, query and destroy each class, and copy all but the one that only seems
//! copyable. A run takes seconds, so this takes the median of three in place of criterion's samples.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

/// Each class, and a member that takes nothing and returns a `bool`. The first cannot be copied.
const CLASSES: [(&str, &str); 20] = [
    ("Tree", "empty"),
    ("nlohmann::json", "empty"),
    ("nlohmann::ordered_json", "empty"),
    ("nlohmann::json::json_pointer", "empty"),
    ("YAML::Node", "IsNull"),
    ("YAML::Binary", "owned"),
    ("YAML::Mark", "is_null"),
    ("absl::Status", "ok"),
    ("absl::Cord", "empty"),
    ("absl::StatusOr<int>", "ok"),
    ("absl::StatusOr<std::string>", "ok"),
    ("absl::StatusOr<absl::Cord>", "ok"),
    ("Eigen::Matrix4d", "hasNaN"),
    ("Eigen::Matrix3f", "hasNaN"),
    ("Eigen::Vector4d", "hasNaN"),
    ("Eigen::MatrixXd", "hasNaN"),
    ("Eigen::VectorXf", "hasNaN"),
    ("std::map<std::string, int>", "empty"),
    ("std::list<std::string>", "empty"),
    ("std::deque<double>", "empty"),
];

const HEADER: &str = r#"#pragma once
#include <Eigen/Core>
#include <absl/status/statusor.h>
#include <deque>
#include <list>
#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>
struct Tree {
  bool empty() const { return children.empty(); }
  std::vector<std::unique_ptr<Tree>> children;
};
template <class T, class... A> std::unique_ptr<T> make(A... a) { return std::make_unique<T>(a...); }
"#;

fn main() {
    if let Ok(side) = env::var("BUILD_SIDE") {
        return build_script(&side);
    }
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("build");
    fs::create_dir_all(&root).unwrap();
    write_sources(&root);
    // Cargo's two profiles, unless an argument names one.
    for (profile, level, debug) in [("dev", "0", "true"), ("release", "3", "false")] {
        if env::args().skip(1).any(|word| !word.starts_with('-') && word != profile) {
            continue;
        }
        let time = |side| {
            _ = fs::remove_dir_all(root.join("out"));
            let mut child = Command::new(env::current_exe().unwrap());
            child
                .current_dir(&root)
                .env("CARGO_MANIFEST_DIR", &root)
                .env("OUT_DIR", root.join("out"));
            child.envs([("BUILD_SIDE", side), ("OPT_LEVEL", level), ("DEBUG", debug)]);
            child.envs([("TARGET", env!("TARGET")), ("HOST", env!("TARGET"))]);
            let (start, output) = (Instant::now(), child.output().unwrap());
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            start.elapsed().as_secs_f64()
        };
        let mut rounds = [(); 3].map(|()| (time("ours"), time("plain")));
        rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
        let (ours, plain) = rounds[1];
        println!("{profile}: ours {ours:.1} s, plain cxx {plain:.1} s, ratio {:.2}", plain / ours);
    }
}

fn build_script(side: &str) {
    let includes = pkg_config::probe_library("eigen3").unwrap().include_paths;
    if side == "ours" {
        let mut bridge = relocate_cpp_build::bridge("ours.rs");
        bridge.cc().includes(includes);
        bridge.compile("ours");
    } else {
        cxx_build::bridge("plain.rs").std("c++17").includes(includes).compile("plain");
    }
}

fn write_sources(root: &Path) {
    let (mut header, mut ours, mut plain) = (HEADER.to_owned(), String::new(), String::new());
    for (index, (cpp, member)) in CLASSES.into_iter().enumerate() {
        let class = format!("C{index}");
        header += &format!("using {class} = {cpp};\n");
        let query = format!("type {class}; fn {member}(self: &{class}) -> bool;");
        plain += &format!("{query} #[cxx_name = make] fn new{index}() -> UniquePtr<{class}>;\n");
        if index != 0 {
            plain += &format!(
                "#[cxx_name = make] fn copy{index}(it: &{class}) -> UniquePtr<{class}>;\n"
            );
            ours += "#[derive(CloneInit)] ";
        }
        ours += &format!("#[by_value] {query} #[constructor] fn new() -> {class};\n");
    }
    let bridge = |krate, items| {
        let block = format!("unsafe extern \"C++\" {{ include!(\"speed/classes.h\");\n{items} }}");
        format!("#[{krate}::bridge] mod ffi {{ {block} }}")
    };
    fs::write(root.join("classes.h"), header).unwrap();
    fs::write(root.join("ours.rs"), bridge("relocate_cpp", ours)).unwrap();
    fs::write(root.join("plain.rs"), bridge("cxx", plain)).unwrap();
}
