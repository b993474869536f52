//! A deque is a sequence, exactly as a `VecDeque` is.

use relocate_core::Relocatable;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::RelocDeque;
use crate::RelocVec;
use crate::allocator::Allocator;

impl<T: Serialize, A: Allocator> Serialize for RelocDeque<T, A> {
    fn serialize<Out: Serializer>(&self, serializer: Out) -> Result<Out::Ok, Out::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de, T: Deserialize<'de> + Relocatable> Deserialize<'de> for RelocDeque<T> {
    fn deserialize<In: Deserializer<'de>>(deserializer: In) -> Result<Self, In::Error> {
        RelocVec::deserialize(deserializer).map(Self::from)
    }
}
