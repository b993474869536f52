//! Seeded C++ classes, each built from standard types and from those before it.
//!
//! Each special member that has a body calls `trace()`. So if moving a class in C++ leaves a trace,
//! no byte copy can stand for that move.

use fastrand::Rng;

const SCALARS: &[&str] = &["int", "double", "char", "Colour", "const char *"];

const STANDARD: &[&str] = &[
    "std::string",
    "std::string",
    "std::u16string",
    "std::vector<int>",
    "std::deque<int>",
    "std::list<int>",
    "std::set<int>",
    "std::map<int, std::string>",
    "std::unordered_set<std::string>",
    "std::shared_ptr<int>",
    "std::optional<std::string>",
    "std::variant<int, std::string, std::list<int>>",
];

/// Keeps nesting from making a class huge.
const MAX_WEIGHT: usize = 24;

#[derive(Default)]
struct Class {
    /// How many scalars and standard objects it holds.
    weight: usize,
    /// Whether it can surely be both moved and copied, as a member of a standard wrapper must.
    is_tame: bool,
    ancestors: Vec<usize>,
    is_final: bool,
}

struct Writer<'a> {
    rng: &'a mut Rng,
    earlier: &'a [Class],
    class: Class,
    members: String,
    /// An expression for each base and member, to digest.
    parts: Vec<String>,
}

pub(crate) fn classes(seed: u64, count: usize) -> String {
    let (mut rng, mut all, mut text) = (Rng::with_seed(seed), Vec::new(), String::new());
    for index in 0..count {
        let class = Class { is_tame: true, ..Class::default() };
        let mut writer = Writer {
            rng: &mut rng,
            earlier: &all,
            class,
            members: String::new(),
            parts: Vec::new(),
        };
        text += &writer.class(&format!("C{index}"));
        all.push(writer.class);
    }
    text
}

impl Writer<'_> {
    fn class(&mut self, name: &str) -> String {
        let bases = self.bases();
        for index in 0..self.rng.usize(0..4) {
            self.member(&format!("m{index}"));
        }
        let (specials, after) = self.specials(name);
        self.class.is_final = self.one_in(8);
        let keyword = self.pick(&["class", "struct"]);
        let is_final = if self.class.is_final { " final" } else { "" };
        let polymorphic = if self.one_in(8) { "  virtual void poke() {}\n" } else { "" };
        let (members, parts) = (&self.members, self.parts.join(", "));
        format!(
            "{keyword} {name}{is_final}{bases} {{\npublic:\n  {name}() {{}}\n{polymorphic}{specials}  \
             uint64_t digest() const {{ return digest_all({parts}); }}\nprivate:\n{members}}};\n{after}\n"
        )
    }

    fn bases(&mut self) -> String {
        let mut bases = Vec::new();
        for _ in 0..self.pick(&[0, 0, 0, 1, 1, 2]) {
            let Some(base) = self.earlier_class(1) else { continue };
            // A direct base must not also be an indirect one.
            let (taken, own) = (&self.class.ancestors, &self.earlier[base].ancestors);
            let is_ambiguous =
                taken.contains(&base) || bases.iter().any(|(it, _)| own.contains(it));
            if is_ambiguous || self.earlier[base].is_final {
                continue;
            }
            self.class.ancestors.extend(own.iter().chain([&base]));
            self.parts.push(format!("static_cast<const ::C{base} &>(*this)"));
            bases.push((base, self.pick(&["public", "public", "protected", "public virtual"])));
        }
        let list: Vec<_> = bases.iter().map(|(base, how)| format!("{how} C{base}")).collect();
        if list.is_empty() { String::new() } else { format!(" : {}", list.join(", ")) }
    }

    fn member(&mut self, name: &str) {
        let qualifier = self.pick(&["", "", "", "", "", "const ", "mutable "]);
        let (scalar, standard) = (self.pick(SCALARS), self.pick(STANDARD));
        let made = |ty: &str| format!("{qualifier}Alias<{ty}> {name} = make<{ty}>();");
        let declaration = match self.rng.usize(0..14) {
            0 => made(scalar),
            1 => format!(
                "unsigned {name} : 3; unsigned : 0; bool {name}_set = ({name} = next() % 8, true);"
            ),
            2 => format!("union {{ long {name} = next(); char {name}_bytes[12]; }};"),
            3 => format!("{standard} {name}[2] = {{make<{standard}>(), make<{standard}>()}};"),
            4 => format!("[[no_unique_address]] Empty {name};"),
            5 if self.one_in(3) => {
                self.class.is_tame = false;
                made("std::unique_ptr<int>")
            }
            6..=10 => self.nested(name, qualifier).unwrap_or_else(|| made(standard)),
            _ => made(standard),
        };
        self.class.weight += 1;
        self.members += &format!("  {declaration}\n");
        self.parts.push(name.into());
    }

    /// A member that is, or holds, an earlier class.
    fn nested(&mut self, name: &str, qualifier: &str) -> Option<String> {
        let index = self.earlier_class(2)?;
        let class = format!("::C{index}");
        let forms = if self.earlier[index].is_tame { 9 } else { 4 };
        Some(match self.rng.usize(0..forms) {
            0 | 1 => format!("{qualifier}{class} {name};"),
            2 => format!("{class} {name}[1][2];"),
            3 => format!("[[no_unique_address]] {class} {name};"),
            4 => format!("std::array<{class}, 2> {name};"),
            5 => format!("std::pair<{}{class}, int> {name};", self.pick(&["", "const "])),
            6 => format!("std::tuple<int, {class}, Empty> {name};"),
            7 => format!("std::optional<{class}> {name} = make<std::optional<{class}>>();"),
            _ => {
                let variant = format!("std::variant<int, {class}>");
                format!("{variant} {name} = make<{variant}>();")
            }
        })
    }

    /// The declarations in the class, and the definitions after it.
    fn specials(&mut self, name: &str) -> (String, String) {
        let (mut inside, mut after) = (String::new(), String::new());
        if !self.one_in(3) {
            return (inside, after);
        }
        let (is_tame, mut declares) = (self.class.is_tame, [false; 3]);
        let signatures =
            [format!("~{name}()"), format!("{name}({name} &&)"), format!("{name}(const {name} &)")];
        for (index, signature) in signatures.iter().enumerate() {
            let is_destructor = index == 0;
            let declaration = match self.rng.usize(0..12) {
                0..=3 => format!("{signature} = default;"),
                4 | 5 => format!("{signature} {{ trace(); }}"),
                6 if is_tame => {
                    after += &format!("inline {name}::{signature} = default;\n");
                    format!("{signature};")
                }
                7 if !is_destructor => {
                    self.class.is_tame = false;
                    format!("{signature} = delete;")
                }
                _ => continue,
            };
            declares[index] = true;
            inside += &format!("  {declaration}\n");
        }
        let rival = match self.rng.usize(0..10) {
            0 | 1 => {
                format!("template <class U, IfSame<U, {name}> = 0> {name}(U &&) {{ trace(); }}")
            }
            2 => format!("{name}(const {name} &&) {{ trace(); }}"),
            // Alone, it would forbid a holder to default its own copy constructor.
            3 if declares[2] => format!("{name}({name} &) {{ trace(); }}"),
            4 => format!(
                "{name} &operator=({name} {}) {{ return *this; }}",
                self.pick(&["&&", "const &"])
            ),
            _ => String::new(),
        };
        let [_, moves, copies] = declares;
        self.class.is_tame &= rival.is_empty() && (copies || !moves);
        (format!("{inside}  {rival}\n"), after)
    }

    /// One of the last few classes, if there is room for `copies` of it.
    fn earlier_class(&mut self, copies: usize) -> Option<usize> {
        let index = self.earlier.len().checked_sub(self.rng.usize(1..=12))?;
        let weight = self.class.weight + copies * self.earlier[index].weight;
        (weight <= MAX_WEIGHT).then(|| {
            self.class.weight = weight;
            self.class.is_tame &= self.earlier[index].is_tame;
            index
        })
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.rng.usize(..count) == 0
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }
}
