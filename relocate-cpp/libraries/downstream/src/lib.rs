//! Adds functions to a class that another crate binds.

#[relocate_cpp::bridge(namespace = "nlohmann")]
pub mod ffi {
    unsafe extern "C++" {
        include!("bindings/src/json.rs.h");

        #[by_value]
        #[cxx_name = "json"]
        type Json = bindings::json::Json;

        #[Self = "Json"]
        fn diff(from: &Json, to: Json) -> Json;
        fn patch(self: &Json, patch: Json) -> Result<Json>;
        fn merge_patch(self: Pin<&mut Json>, patch: &Json);
        fn to_string(value: Json) -> CxxString;
    }
}

#[cfg(test)]
mod tests {
    use bindings::json::Json;
    use relocate_core::prelude::*;
    use relocate_cpp::Exception;

    use crate::ffi::{self, JsonExt};

    #[test]
    fn objects_pass_between_the_two_crates() -> Result<(), Exception> {
        let mut old = Box::try_emplace(Json::parse(r#"{"a": 1}"#))?;
        let new = Box::try_emplace(Json::parse(r#"{"b": 2}"#))?;
        assert_eq!(Box::try_emplace(old.patch(Json::diff(&old, new.clone_init())))?, new);
        assert!(Box::try_emplace(old.patch(Json::integer(1))).is_err());

        old.as_mut().pin_mut().merge_patch(&new);
        assert_eq!(*Box::emplace(ffi::to_string(old.clone_init())), r#"{"a":1,"b":2}"#);
        Ok(())
    }
}
