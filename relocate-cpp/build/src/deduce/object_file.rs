//! Compiles the bridge's headers for their debug information.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::error::write;
use crate::probe::Subject;

/// Flags that would thin out, split, compress or defer the debug information.
const DROPPED: [&str; 7] = [
    "-g",
    "-O",
    "-flto",
    "-fwhole-program-vtables",
    "-fvirtual-function-elimination",
    "-fdebug-types-section",
    "-femit-struct-debug",
];

/// The first changes what it means to pass a class as its bytes, and the second poisons padding.
const REFUSED: [&str; 2] = ["-fclang-abi-compat", "-fsanitize-address-field-padding"];

/// Attributes that would hide a user's special member, or pass it off as the compiler's.
const DEFUSED: [&str; 4] = ["nodebug", "__nodebug__", "artificial", "__artificial__"];

/// The bytes of an object file that describes `subjects`, or why there is none. `header` declares
/// them, and the source goes to `path`.
pub(crate) fn compile(
    build: &cc::Build,
    header: Option<&str>,
    subjects: &[Subject],
    path: &Path,
) -> Result<Vec<u8>, String> {
    let tool = build.try_get_compiler().map_err(|error| error.to_string())?;
    if tool.is_like_msvc() {
        return Err("a compiler like MSVC writes no debug information that we can read".into());
    }
    let original = tool.to_command();
    let starts = |flag: &OsStr, prefixes: &[&str]| {
        let flag = flag.to_string_lossy();
        prefixes.iter().any(|prefix| flag.starts_with(prefix)) && !flag.starts_with("-gcc")
    };
    if let Some(flag) = original.get_args().find(|flag| starts(flag, &REFUSED)) {
        return Err(format!("nothing is deduced under `{}`", flag.display()));
    }

    let mut command = Command::new(original.get_program());
    command.envs(original.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.args(original.get_args().filter(|flag| !starts(flag, &DROPPED)));
    // Optimization leaves out functions, but the headers must not see the difference.
    let level = original.get_args().filter(|flag| starts(flag, &["-O"])).last();
    command.args(level.filter(|&level| level != "-O0").map(|_| "-D__OPTIMIZE__"));
    command.args(DEFUSED.map(|attribute| format!("-D{attribute}=unused")));
    command.args(["-w", "-O0", "-g", "-gdwarf-5", "-gz=none", "-c"]);
    command.arg(if tool.is_like_clang() {
        "-fstandalone-debug"
    } else {
        "-femit-class-debug-always"
    });

    write(path, &source(header, subjects)).map_err(|error| error.to_string())?;
    let object = path.with_extension("o");
    let output =
        command.arg(path).arg("-o").arg(&object).output().map_err(|error| error.to_string())?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        let first = errors.lines().find(|line| line.contains("error")).unwrap_or_default();
        return Err(format!("compiling its debug information failed: {first}"));
    }
    fs::read(&object).map_err(|error| error.to_string())
}

fn source(header: Option<&str>, subjects: &[Subject]) -> String {
    let header = header.map(|name| format!("#include \"{name}\"\n")).unwrap_or_default();
    let (mut members, mut uses) = (String::new(), String::new());
    for (index, Subject { cpp, mobility }) in subjects.iter().enumerate() {
        members += &format!("  {cpp} *subject{index};\n");
        uses += &format!("  ::relocate_cpp::describe<{cpp}, {mobility}>();\n");
    }
    format!(
        "{header}#include \"relocate-cpp/deduce.h\"\n\
         struct relocate_cpp_subjects {{\n{members}}};\n\
         void relocate_cpp_describe(relocate_cpp_subjects *, relocate_cpp_toolchain *) {{\n{uses}}}\n"
    )
}
