//! The map and the set through `serde` and `serde_json`.

use relocate_containers::{RelocMap, RelocSet};
use serde::Deserialize;
use serde::de::value::{Error, MapDeserializer};

type Index = RelocMap<String, RelocSet<u8>>;

#[test]
fn they_read_and_write_as_the_standard_ones_do() {
    let index: Index = serde_json::from_str(r#"{"a":[1,2],"a":[3,3]}"#).unwrap();
    assert_eq!(serde_json::to_string(&index).unwrap(), r#"{"a":[3]}"#);
    let error = serde_json::from_str::<Index>(r#"{"a":{}}"#).unwrap_err();
    assert!(error.to_string().contains("expected a sequence"));
}

#[test]
fn a_stated_length_is_not_trusted() {
    struct Boastful(Option<(u64, u64)>);

    impl Iterator for Boastful {
        type Item = (u64, u64);

        fn next(&mut self) -> Option<(u64, u64)> {
            self.0.take()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            (1 << 26, Some(1 << 26))
        }
    }

    let input = MapDeserializer::<_, Error>::new(Boastful(Some((1, 2))));
    let map = RelocMap::<u64, u64>::deserialize(input).unwrap();
    assert!(map[&1] == 2 && map.capacity() < 1 << 18);
}
