//! Plays the scripts, and judges the values after each move.

use core::any::type_name;
use core::fmt::Debug;
use core::ops::Range;
use core::panic::AssertUnwindSafe;
use std::string::String;
use std::vec::Vec;
use std::{format, panic};

use super::arena::Arena;
use super::evidence::{Evidence, Snapshot};
use super::memory::Memory;
use super::script::{self, Move, Script};
use crate::{Init, Kind, Relocatable};

/// A failure is its message.
pub(super) type Verdict = Result<(), String>;

const MAX_CLUES: usize = 4;

pub(super) struct Trial<'a, New, Observe> {
    pub(super) new: New,
    pub(super) observe: Observe,
    /// Whether a stale pointer inside a value is a failure even if nothing uses it.
    pub(super) strict: bool,
    /// Told before each risky step what to report should the process not outlive it.
    pub(super) last_words: Option<&'a dyn Fn(&str)>,
}

impl<New, Observe> Trial<'_, New, Observe> {
    pub(super) fn run<T, I, O>(&self) -> Verdict
    where
        New: Fn(usize) -> I,
        Observe: Fn(&T) -> O,
        T: Relocatable,
        I: Init<T>,
        O: PartialEq + Debug,
    {
        let memory = match Memory::open() {
            Some(Err(error)) if self.strict => {
                return Err(format!("cannot search `/proc/self/mem` for pointers: {error}"));
            }
            memory => memory.and_then(Result::ok),
        };
        for Script { start, moves } in script::scripts::<T>() {
            let mut scene = Scene {
                arena: Arena::new(),
                memory: memory.as_ref(),
                last_words: self.last_words,
                values: 0..0,
                step: "its construction",
                before: Snapshot::new(),
            };
            scene.risk("in the constructor or the observer");
            for (value, &slot) in start.iter().enumerate() {
                scene.arena.emplace(slot, value, (self.new)(value));
            }
            scene.values = 0..start.len();
            let observe = |value| (self.observe)(scene.arena.get(value));
            let expected: Vec<_> = scene.values.clone().map(observe).collect();
            scene.step = "being observed twice, without a move";
            scene.compare(&self.observe, &expected)?;
            for (name, action) in &moves {
                scene.step = name;
                scene.perform(action, self.strict)?;
                scene.compare(&self.observe, &expected)?;
            }
            scene.drop_values()?;
        }
        Ok(())
    }
}

/// One script's values.
struct Scene<'a, T> {
    arena: Arena<T>,
    memory: Option<&'a Memory>,
    last_words: Option<&'a dyn Fn(&str)>,
    /// The indices of the live values.
    values: Range<usize>,
    /// The name of the latest move.
    step: &'static str,
    /// The values as they were before that move.
    before: Snapshot,
}

impl<T: Relocatable> Scene<'_, T> {
    /// Moves, and looks for harm that shows without using the values.
    fn perform(&mut self, action: &Move, strict: bool) -> Verdict {
        self.before = self.evidence().snapshot();
        self.risk("in a hook");
        self.arena.perform(action);
        if let (Kind::FixUp, Move::Bytes(hops)) = (T::KIND, action) {
            let moved = |slot| hops.iter().any(|hop| hop.from == slot);
            if let Some((value, offset)) = self.evidence().changed_bystander(&self.before, moved) {
                let word = offset - offset % align_of::<T>().min(size_of::<usize>());
                return Err(self.failure(&format!(
                    "the hook wrote at byte {word} of value {value}, which did not move; \
                     a type that is linked to its siblings must be `Custom`"
                )));
            }
        }
        if strict && !self.evidence().stale_inside().is_empty() {
            return Err(self.failure("a pointer was left behind"));
        }
        self.poison_is_intact()
    }

    fn compare<O: PartialEq + Debug>(&self, observe: impl Fn(&T) -> O, expected: &[O]) -> Verdict {
        self.risk("in the observer");
        for (value, expected) in expected.iter().enumerate() {
            let found = catch(|| observe(self.arena.get(value))).map_err(|message| {
                self.failure(&format!("the observer of value {value} panicked: {message}"))
            })?;
            if found != *expected {
                return Err(
                    self.failure(&format!("value {value} was {expected:?}, and is {found:?}"))
                );
            }
        }
        self.poison_is_intact()
    }

    fn drop_values(&mut self) -> Verdict {
        self.before.clear();
        for value in self.values.clone() {
            self.risk("in the destructor");
            catch(|| self.arena.drop_value(value)).map_err(|message| {
                self.failure(&format!("the destructor of value {value} panicked: {message}"))
            })?;
            self.values.start += 1;
            self.poison_is_intact()?;
        }
        Ok(())
    }

    fn poison_is_intact(&self) -> Verdict {
        self.evidence().stray_write().map_or(Ok(()), |write| Err(self.failure(&write)))
    }

    fn risk(&self, place: &str) {
        if let Some(last_words) = self.last_words {
            last_words(&self.failure(&format!("it crashed or hung {place}")));
        }
    }

    /// The message, with the likeliest causes. They are only clues: dead bytes look the same.
    fn failure(&self, symptom: &str) -> String {
        let evidence = self.evidence();
        let mut clues = evidence.stale_inside();
        clues.extend(evidence.stale_behind());
        clues.truncate(MAX_CLUES);
        clues.extend(evidence.unwritten(&self.before).into_iter().take(1));
        let (name, kind, step) = (type_name::<T>(), T::KIND, self.step);
        clues.insert(0, format!("`{name}` ({kind:?}) did not survive {step}: {symptom}"));
        clues.join("\n  ")
    }

    fn evidence(&self) -> Evidence<'_, T> {
        Evidence { arena: &self.arena, memory: self.memory, values: self.values.clone() }
    }
}

/// Turns a panic into its message. Nothing uses the values after one.
fn catch<R>(f: impl FnOnce() -> R) -> Result<R, String> {
    panic::catch_unwind(AssertUnwindSafe(f)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message").into()
    })
}
