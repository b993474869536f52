//! Makes the linker enforce the one definition rule for layouts and kinds.
//!
//! On ELF, each object file defines a strong symbol named after the class, in a COMDAT group named
//! after the class and its layout. The linker keeps one group of each name. So parts that agree
//! leave one definition, and parts that disagree leave two, which is an error that shows the symbol
//! and the sections. Microsoft's linker has a pragma for the purpose.

use crate::probe::{Facts, Layout};

/// A header to force into every source file of a library.
pub(crate) fn header(facts: &Facts) -> String {
    let (mut elf, mut msvc) = (String::new(), String::new());
    for (class, Layout { size, align, kind, .. }) in facts {
        let layout = format!("size_{size}.align_{align}.{kind}");
        let group = format!("relocate.{}.{layout}", mangle(class));
        let symbol = format!("\"the layout or kind of the C++ class {class}\"");
        // Link-time optimization may join the assembly of several files, hence the `.ifndef`.
        let assembly = format!(
            ".ifndef {group}\n\
             .pushsection .rodata.{layout},\"aG\",%progbits,{group},comdat\n\
             .globl {symbol}\n.hidden {symbol}\n{group}:\n{symbol}:\n.byte 0\n\
             .popsection\n.endif"
        );
        elf += &format!("__asm__({assembly:?});\n");
        msvc += &format!("#pragma detect_mismatch({symbol}, \"{layout}\")\n");
    }
    format!(
        "#if defined(__ELF__) && !defined(__ASSEMBLER__)\n{elf}\
         #elif defined(_MSC_VER)\n{msvc}#endif\n"
    )
}

/// Keeps distinct names distinct, in the characters of a plain assembler symbol.
fn mangle(class: &str) -> String {
    class.replace("::", ".").replace('<', ".0").replace('>', ".1")
}
