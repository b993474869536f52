//! `Unpinned` is invisible to `serde`.

use relocate_containers::RelocVec;
use relocate_core::Unpinned;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, PartialEq, Serialize)]
struct Foreign<'a> {
    name: &'a str,
}

#[test]
fn it_reads_and_writes_as_what_it_holds() {
    let json = r#"[{"name":"one"}]"#;
    let vec: RelocVec<Unpinned<Foreign>> = serde_json::from_str(json).unwrap();
    assert_eq!(*vec[0], Foreign { name: "one" });
    assert_eq!(serde_json::to_string(&vec).unwrap(), json);
}
