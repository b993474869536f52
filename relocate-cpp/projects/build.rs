//! Tells the tests their target, which they pass on as Cargo would.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=TARGET={}", std::env::var("TARGET").expect("set by Cargo"));
}
