//! A map is a map and a set is a sequence, exactly as `HashMap` and `HashSet` are.

use core::fmt;
use core::hash::{BuildHasher, Hash};
use core::marker::PhantomData;

use relocate_core::{Relocatable, init};
use serde_core::de::{Error, MapAccess, SeqAccess, Visitor};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::{RelocMap, RelocSet};
use crate::allocator::Allocator;
use crate::claimed_len::trusted;

impl<K: Serialize, V: Serialize, S, A: Allocator> Serialize for RelocMap<K, V, S, A> {
    fn serialize<Out: Serializer>(&self, serializer: Out) -> Result<Out::Ok, Out::Error> {
        serializer.collect_map(self)
    }
}

impl<K: Serialize, S, A: Allocator> Serialize for RelocSet<K, S, A> {
    fn serialize<Out: Serializer>(&self, serializer: Out) -> Result<Out::Ok, Out::Error> {
        serializer.collect_seq(self)
    }
}

/// The last value for a key wins. Input that is too long for the allocator is an error.
impl<'de, K, V, S, A> Deserialize<'de> for RelocMap<K, V, S, A>
where
    K: Deserialize<'de> + Relocatable + Hash + Eq,
    V: Deserialize<'de> + Relocatable,
    S: BuildHasher + Default,
    A: Allocator + Default,
{
    fn deserialize<In: Deserializer<'de>>(deserializer: In) -> Result<Self, In::Error> {
        deserializer.deserialize_map(Reader::<Self>(PhantomData))
    }
}

/// Input that is too long for the allocator is an error.
impl<'de, K, S, A> Deserialize<'de> for RelocSet<K, S, A>
where
    K: Deserialize<'de> + Relocatable + Hash + Eq,
    S: BuildHasher + Default,
    A: Allocator + Default,
{
    fn deserialize<In: Deserializer<'de>>(deserializer: In) -> Result<Self, In::Error> {
        deserializer.deserialize_seq(Reader::<Self>(PhantomData))
    }
}

struct Reader<Container>(PhantomData<Container>);

impl<'de, K, V, S, A> Visitor<'de> for Reader<RelocMap<K, V, S, A>>
where
    K: Deserialize<'de> + Relocatable + Hash + Eq,
    V: Deserialize<'de> + Relocatable,
    S: BuildHasher + Default,
    A: Allocator + Default,
{
    type Value = RelocMap<K, V, S, A>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<In: MapAccess<'de>>(self, mut input: In) -> Result<Self::Value, In::Error> {
        let mut map = Self::Value::default();
        // Only a hint: what really does not fit is reported below.
        let _ = map.try_reserve(trusted::<(K, V)>(input.size_hint()));
        while let Some((key, value)) = input.next_entry()? {
            map.try_entry(key).map_err(In::Error::custom)?.emplace(init::value(value));
        }
        Ok(map)
    }
}

impl<'de, K, S, A> Visitor<'de> for Reader<RelocSet<K, S, A>>
where
    K: Deserialize<'de> + Relocatable + Hash + Eq,
    S: BuildHasher + Default,
    A: Allocator + Default,
{
    type Value = RelocSet<K, S, A>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<In: SeqAccess<'de>>(self, mut input: In) -> Result<Self::Value, In::Error> {
        let mut set = Self::Value::default();
        // Only a hint: what really does not fit is reported below.
        let _ = set.try_reserve(trusted::<K>(input.size_hint()));
        while let Some(key) = input.next_element()? {
            set.try_insert(key).map_err(In::Error::custom)?;
        }
        Ok(set)
    }
}
