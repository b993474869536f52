//! Programs whose sizes show how much code each element type adds. `measure` compares them.

/// Compiles the growth and shifting of `$vec` for an element of each of 100 sizes from 4 to 400
/// bytes, or for one. Distinct sizes keep the compiler from merging the copies.
///
/// The elements are uninitialized, which leaves out the copying of a value into or out of its
/// slot: that is neither growth nor shifting, and is the same for any container.
#[macro_export]
macro_rules! instantiate {
    ($vec:ident, one) => { $crate::instantiate!(@size $vec, 101) };
    ($vec:ident, hundred) => { $crate::instantiate!(@tens $vec, 0 1 2 3 4 5 6 7 8 9) };
    (@tens $vec:ident, $($ten:literal)*) => {
        $($crate::instantiate!(@ones $vec, $ten, 1 2 3 4 5 6 7 8 9 10);)*
    };
    (@ones $vec:ident, $ten:literal, $($one:literal)*) => {
        $($crate::instantiate!(@size $vec, 10 * $ten + $one);)*
    };
    (@size $vec:ident, $words:expr) => {{
        type Element = std::mem::MaybeUninit<[u32; $words]>;
        type Operation = fn(&mut $vec<Element>, usize);
        #[used]
        static OPERATIONS: [Operation; 4] = [
            |vec, additional| vec.reserve(additional),
            |vec, _| vec.push(Element::uninit()),
            |vec, index| vec.insert(index, Element::uninit()),
            |vec, index| _ = vec.remove(index),
        ];
    }};
}
