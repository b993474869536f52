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

/// Clang 4 and earlier passed a class as its bytes in spite of a move constructor. The last flag
/// poisons padding.
const REFUSED: [&str; 3] =
    ["-fclang-abi-compat=3", "-fclang-abi-compat=4", "-fsanitize-address-field-padding"];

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

    let run = |command: &mut Command, input: &Path, extension| {
        let output = path.with_extension(extension);
        command.envs(original.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let finished = command.arg("-w").arg(input).arg("-o").arg(&output).output();
        let finished = finished.map_err(|error| error.to_string())?;
        let errors = String::from_utf8_lossy(&finished.stderr);
        let first = errors.lines().find(|line| line.contains("error")).unwrap_or_default();
        let failure = || format!("compiling its debug information failed: {first}");
        finished.status.success().then_some(output).ok_or_else(failure)
    };
    write(path, &source(header, subjects)).map_err(|error| error.to_string())?;

    // With all of the user's flags, since headers can see those in macros such as `__OPTIMIZE__`.
    let mut preprocess = Command::new(original.get_program());
    preprocess.args(original.get_args()).args(DEFUSED.map(|name| format!("-D{name}=unused")));
    let text = run(preprocess.arg("-E"), path, "ii")?;

    let mut compile = Command::new(original.get_program());
    compile.args(original.get_args().filter(|flag| !starts(flag, &DROPPED)));
    let in_full =
        if tool.is_like_clang() { "-fstandalone-debug" } else { "-femit-class-debug-always" };
    let object =
        run(compile.args(["-O0", "-g", "-gdwarf-5", "-gz=none", in_full, "-c"]), &text, "o")?;
    fs::read(object).map_err(|error| error.to_string())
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
