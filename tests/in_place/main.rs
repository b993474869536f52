//! `#[derive(InPlace)]` and `init!`.

mod construction;
mod failure;
mod lints;
mod projection;
