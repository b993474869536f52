//! A `CppString` as the key of a map or a set.
#![cfg(not(miri))]

use relocate_containers::{RelocMap, RelocSet};
use relocate_core::emplace;
use relocate_cpp::CppString;

/// On both sides of the inline buffer's size.
fn texts() -> Vec<String> {
    (0..40)
        .map(|len| "é\0abcdefghijklmnopqrstuvwxyz0123456789ABCD".chars().take(len).collect())
        .collect()
}

#[test]
fn a_key_is_found_by_its_text_in_any_form() {
    let mut map = RelocMap::new();
    for text in texts() {
        map.emplace_pair(CppString::new(&text), CppString::new(text.repeat(2)));
    }
    let map = map.clone();
    for text in texts() {
        emplace!(let key = CppString::new(&text));
        cxx::let_cxx_string!(plain = &text);
        let (string, bytes) = (text.as_str(), text.as_bytes());
        let found = [&map[string], &map[&text], &map[bytes], &map[&*key], &map[&*plain]];
        assert!(found.iter().all(|value| **value == *text.repeat(2)));
    }
    assert!(map.contains_key(b"") && !map.contains_key("a"));
}

#[test]
fn a_key_is_built_only_if_it_is_new() {
    let mut set = RelocSet::new();
    for bytes in [&b"\xff"[..], b"one", b"\xff"] {
        assert_eq!(set.get_or_emplace(bytes, CppString::new(bytes)).as_bytes(), bytes);
    }
    assert_eq!(*set.get_or_emplace("one", CppString::new("unused")), "one");
    emplace!(let taken = set.take("one").unwrap());
    assert!(*taken == "one" && set.erase(b"\xff") && set.is_empty());
}
