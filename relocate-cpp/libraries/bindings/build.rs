//! Compiles a bridge to each library, and the code that `protoc` generates.

use std::env;
use std::process::Command;

fn main() {
    let compiled = cfg!(feature = "compiled");
    let files = ["src/json.rs", "src/eigen.rs"].into_iter();
    let more = ["src/abseil.rs", "src/protobuf.rs", "src/yaml.rs"];
    let mut bridge =
        relocate_cpp_build::bridges(files.chain(more.into_iter().filter(|_| compiled)));

    let mut packages = vec!["eigen3"];
    if compiled {
        let out = env::var("OUT_DIR").expect("set by Cargo");
        let protoc =
            Command::new("protoc").args(["-Isrc", "person.proto", "--cpp_out", &out]).status();
        assert!(protoc.expect("protoc is installed").success());
        println!("cargo::rerun-if-changed=src/person.proto");
        bridge.cc().include(&out).file(format!("{out}/person.pb.cc"));
        packages.extend(["absl_cord", "absl_hash", "absl_statusor", "protobuf", "re2", "yaml-cpp"]);
    }
    let probe = |link, package| pkg_config::Config::new().cargo_metadata(link).probe(package);
    for &package in &packages {
        bridge.cc().includes(probe(false, package).expect("an installed package").include_paths);
    }
    // Clang 18 mangles some templates in a new way, and Debian's Abseil has the old names.
    bridge.cc().flag_if_supported("-fclang-abi-compat=17");
    // As for AVX-512, so that a matrix needs more alignment than any allocator gives unasked.
    bridge.cc().define("EIGEN_MAX_STATIC_ALIGN_BYTES", "64");
    bridge.compile("bindings");

    // A static library comes before those that it needs.
    for package in packages {
        probe(true, package).expect("an installed package");
    }
}
