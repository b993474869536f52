//! Bindings to unmodified C++ libraries. There is no C++ here, and no `unsafe` block.

#[cfg(feature = "compiled")]
pub mod abseil;
pub mod eigen;
pub mod json;
#[cfg(feature = "compiled")]
pub mod protobuf;
#[cfg(feature = "compiled")]
pub mod yaml;
