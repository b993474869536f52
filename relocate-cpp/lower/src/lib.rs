//! Lowers a `#[relocate_cpp::bridge]` to a plain `#[cxx::bridge]`. This is not a stable interface.
//!
//! Each function that `cxx` cannot bind becomes an `unsafe fn` that it can: an object goes by
//! pointer, and a returned one is built through a pointer to its slot. The macro puts a safe Rust
//! function in front of that, and the build helper puts a C++ shim behind it.

mod emit;
mod key;
mod model;
mod parse;
mod types;

use std::env;
use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, ItemMod};

pub use model::{
    Bridge, ByValue, Callee, CppName, Declared, Derive, Function, Mobility, Origin, Parameter,
    Role, Untouched,
};
pub use types::{Access, Holder, Number, Type};

/// The expansion of the attribute.
#[must_use]
pub fn expand(arguments: TokenStream, module: TokenStream) -> TokenStream {
    let module = match syn::parse2::<ItemMod>(module) {
        Ok(module) => module,
        Err(error) => return error.into_compile_error(),
    };
    let (visibility, name) = (module.vis.clone(), module.ident.clone());
    let expansion = Bridge::parse(arguments, module).and_then(|bridge| {
        if !env::var_os("OUT_DIR").is_some_and(|out| bridge.layouts(out.as_ref()).is_file()) {
            let message = "`build.rs` has not compiled this bridge: add `relocate-cpp-build` to \
                           `[build-dependencies]`, and call \
                           `relocate_cpp_build::bridge(\"path/of/this/file.rs\").compile(\"name\")`";
            return Err(Error::new(name.span(), message));
        }
        Ok(bridge.to_rust())
    });
    expansion.unwrap_or_else(|error| {
        let error = error.into_compile_error();
        quote!(#visibility mod #name { #error })
    })
}

impl Bridge {
    /// What the attribute expands to.
    #[must_use]
    pub fn to_rust(&self) -> TokenStream {
        emit::module(self)
    }

    /// Where the build helper writes what the C++ compiler said of this bridge's classes.
    #[must_use]
    pub fn layouts(&self, out_dir: &Path) -> PathBuf {
        out_dir.join("relocate").join(format!("{}.rs", self.key))
    }
}
