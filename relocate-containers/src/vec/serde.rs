//! A vector is a sequence, exactly as a `Vec` is.

use core::fmt;
use core::marker::PhantomData;

use serde_core::de::{Error, SeqAccess, Visitor};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::Vector;
use crate::claimed_len::trusted;
use crate::raw::Growth;
use crate::storage::{Reserve, Storage};

impl<T: Serialize, S: Storage<T>> Serialize for Vector<T, S> {
    fn serialize<Out: Serializer>(&self, serializer: Out) -> Result<Out::Ok, Out::Error> {
        self.as_slice().serialize(serializer)
    }
}

/// A sequence that is too long for a `FixedVec`, or for the allocator, is an error.
impl<'de, T: Deserialize<'de>, S: Reserve<T> + Default> Deserialize<'de> for Vector<T, S> {
    fn deserialize<In: Deserializer<'de>>(deserializer: In) -> Result<Self, In::Error> {
        deserializer.deserialize_seq(Sequence(PhantomData))
    }
}

struct Sequence<V>(PhantomData<V>);

impl<'de, T: Deserialize<'de>, S: Reserve<T> + Default> Visitor<'de> for Sequence<Vector<T, S>> {
    type Value = Vector<T, S>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    // As in `collect`, the new vector may be returned because its values have never been pinned.
    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let mut vec = Self::Value::default();
        let expected = trusted::<T>(input.size_hint());
        // Only a hint: what really does not fit is reported below.
        let _ = vec.raw.try_reserve(expected, Growth::Exact);
        while let Some(value) = input.next_element()? {
            vec.raw.try_push(value).map_err(A::Error::custom)?;
        }
        Ok(vec)
    }
}
