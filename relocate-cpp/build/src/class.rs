use crate::model::{Allow, Name};

/// One C++ class, to hand to [`Bindings::bind`](crate::Bindings::bind).
///
/// Moves and copies are offered wherever the class has them.
///
/// ```
/// let polygon = relocate_cpp_build::Class::new("geo::Polygon", "ffi::Polygon")
///     .constructor("fn empty()")
///     .constructor("fn new(name: &str, corners: &[f64])")
///     .vector();
/// ```
#[derive(Clone, Debug)]
#[must_use = "pass it to `Bindings::bind`"]
pub struct Class {
    pub(crate) name: Name,
    pub(crate) constructors: Vec<String>,
    pub(crate) allow: Allow,
    pub(crate) vector: bool,
}

impl Class {
    /// `cpp` is the qualified name that the bridge gives the class. As with `cxx`, an instance of
    /// a template needs an alias in a header: `using Scores = std::list<int>;`.
    ///
    /// `rust` is the path of the bridge's type, from the module that calls `include_bindings!`.
    pub fn new(cpp: impl Into<String>, rust: impl Into<String>) -> Self {
        let name = Name { cpp: cpp.into(), rust: rust.into() };
        Self { name, constructors: Vec::new(), allow: Allow::Copies, vector: false }
    }

    /// Adds an associated function to the Rust type, which passes its arguments to the C++
    /// constructor that takes them. Write `fn name(parameters)` or `unsafe fn name(parameters)`;
    /// it returns `impl Init<Inline<Self>, Exception>`, which holds the arguments until it runs.
    ///
    /// | Parameter | C++ gets |
    /// | --- | --- |
    /// | a number, `bool`, `c_char`, `c_int` and so on | the same |
    /// | `&str` | `std::string_view`, `std::string` or `rust::Str` |
    /// | `&[T]`, `&mut [T]` | `rust::Slice`, `std::span`, or a copy in a `std::vector` |
    /// | `&T`; `&mut T`, `Pin<&mut T>` | `const T &`; `T &` |
    /// | `String`, `Vec<T>`, `CxxString`, `CxxVector<T>`, `UniquePtr<T>`, `SharedPtr<T>`, `WeakPtr<T>` | as in a bridge |
    /// | `Self`, or the whole path of a bound or [declared](crate::Bindings::declare) type | that type |
    /// | `extern "C" fn(A) -> R` | `R (*)(A)` |
    /// | `*const T`, `*mut T`, only in an `unsafe fn` | `const T *`, `T *` |
    pub fn constructor(mut self, signature: impl Into<String>) -> Self {
        self.constructors.push(signature.into());
        self
    }

    /// Binds `std::vector` of the class too, for `CppVector` and `CxxVectorExt`.
    pub fn vector(mut self) -> Self {
        self.vector = true;
        self
    }

    /// Does not offer the copy constructor, though the class has one.
    ///
    /// A class with no move constructor still moves by it. If it is wrong, as the implicit one is
    /// beside a destructor that frees a raw pointer, call [`immovable`](Self::immovable).
    pub fn without_copy(mut self) -> Self {
        self.allow = self.allow.min(Allow::Moves);
        self
    }

    /// Offers neither moves nor copies. This is for a type whose implicit ones are wrong, such as
    /// a C struct that points into itself.
    pub fn immovable(mut self) -> Self {
        self.allow = Allow::Nothing;
        self
    }
}
