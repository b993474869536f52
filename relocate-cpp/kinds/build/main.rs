//! Binds the classes in `named.txt`, and random ones: `RELOCATE_CLASSES` of them, from
//! `RELOCATE_SEED`.

mod random;

use std::path::PathBuf;
use std::{env, fs};

fn setting(name: &str, default: u64) -> u64 {
    println!("cargo:rerun-if-env-changed={name}");
    env::var(name).map_or(default, |value| value.parse().expect("a number"))
}

fn main() {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("set by Cargo"));
    let count = setting("RELOCATE_CLASSES", 48) as usize;
    let classes = random::classes(setting("RELOCATE_SEED", 1), count);

    let named = include_str!("named.txt").lines().filter_map(|line| line.split_once(" = "));
    let mut all: Vec<_> = named.map(|(name, cpp)| (name.to_owned(), cpp.to_owned())).collect();
    let named_count = all.len();
    all.extend((0..count).map(|index| (format!("Random{index}"), format!("C{index}"))));

    let (mut types, mut table, mut indices) = (String::new(), String::new(), String::new());
    for (index, (name, cpp)) in all.iter().enumerate() {
        let options = if name.starts_with("Warranted") { "(unsafe(trivial))" } else { "" };
        types += &format!("#[by_value{options}] #[cpp = {cpp:?}] type {name};\n");
        table += &format!("operations<{cpp}>(),\n");
        indices += &format!("impl Listed for ffi::{name} {{ const INDEX: usize = {index}; }}\n");
    }
    let random: String =
        all[named_count..].iter().map(|(name, _)| format!("subject!(ffi::{name}),")).collect();

    let write = |name, text: String| {
        fs::write(out_dir.join(name), text).expect("a writable directory");
        out_dir.join(name)
    };
    write("random.h", format!("#pragma once\n#include \"named.h\"\n{classes}"));
    write("lists.rs", format!("{indices}const RANDOM: &[Subject] = &[{random}];"));
    let table = format!(
        "#include \"random.h\"\nextern \"C\" const Operations OPERATIONS[] = {{\n{table}}};"
    );
    let bridge = format!(
        "#[relocate_cpp::bridge(namespace = \"bound\")] pub mod ffi {{ unsafe extern \"C++\" {{\n\
         include!(\"random.h\");\n{types}}} }}"
    );

    let mut bridge = relocate_cpp_build::bridge(write("bridge.rs", bridge));
    bridge.cc().include("src").include(&out_dir).flag("-w");
    bridge.cc().file(write("table.cc", table)).file("src/elsewhere.cc");
    bridge.compile("kinds");
}
