//! An intrusive list whose nodes live side by side in a vector.
//!
//! The list keeps the order in which tasks arrived. The vector grows, erases and sorts as it likes:
//! each time it moves a node, the node's hook tells the neighbours.

use std::cell::Cell;
use std::marker::PhantomPinned;
use std::{iter, ptr};

use relocate_containers::RelocVec;
use relocate_core::init;
use relocate_core::prelude::*;

#[derive(Relocatable)]
#[relocatable(unsafe(with = Self::move_and_relink))]
struct Task {
    name: &'static str,
    priority: u32,
    /// Invariant: null, or a live, pinned task whose `next` points here.
    prev: Cell<*const Task>,
    /// Invariant: null, or a live, pinned task whose `prev` points here.
    next: Cell<*const Task>,
    _pin: PhantomPinned,
}

impl Task {
    /// A task that is in no list yet.
    fn new(name: &'static str, priority: u32) -> impl Init<Self> {
        let (prev, next) = (Cell::new(ptr::null()), Cell::new(ptr::null()));
        init::value(Self { name, priority, prev, next, _pin: PhantomPinned })
    }

    /// Points the previous task forward to `after_prev`, and the next one back to `before_next`.
    fn tell_neighbours(&self, after_prev: *const Self, before_next: *const Self) {
        // SAFETY: the invariants.
        let (prev, next) = unsafe { (self.prev.get().as_ref(), self.next.get().as_ref()) };
        prev.inspect(|prev| prev.next.set(after_prev));
        next.inspect(|next| next.prev.set(before_next));
    }

    /// # Safety
    ///
    /// `src` must be live and `dst` vacant.
    unsafe fn move_and_relink(src: *mut Self, dst: *mut Self) {
        // SAFETY: the caller's promise. Nothing points to `src` afterwards.
        unsafe {
            dst.write(src.read());
            (*dst).tell_neighbours(dst, dst);
        }
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.tell_neighbours(self.next.get(), self.prev.get());
    }
}

/// Invariant: the tasks form one list, and link to nothing outside the vector.
#[derive(Default)]
struct Queue(RelocVec<Task>);

impl Queue {
    fn push(&mut self, name: &'static str, priority: u32) {
        self.0.emplace(Task::new(name, priority));
        let (new, others) = self.0.split_last().expect("just added");
        if let Some(tail) = others.iter().find(|task| task.next.get().is_null()) {
            tail.next.set(new);
            new.prev.set(tail);
        }
    }

    /// Follows the links.
    fn by_arrival(&self) -> Vec<&'static str> {
        let head = self.0.iter().find(|task| task.prev.get().is_null());
        // SAFETY: every link points into the vector, which is borrowed.
        let tasks = iter::successors(head, |task| unsafe { task.next.get().as_ref() });
        tasks.map(|task| task.name).collect()
    }

    /// Prints both orders, and checks them.
    fn show(&self, step: &str, in_memory: &str, by_arrival: &str) {
        let names: Vec<_> = self.0.iter().map(|task| task.name).collect();
        let orders = [names.join(" "), self.by_arrival().join(" ")];
        println!("{step}\n  vector: {}\n  list:   {}", orders[0], orders[1]);
        assert_eq!(orders, [in_memory, by_arrival]);
    }
}

fn main() {
    let mut queue = Queue::default();
    for (name, priority) in [("wash", 4), ("cook", 2), ("shop", 5), ("call", 1), ("read", 3)] {
        queue.push(name, priority);
    }
    queue.0.reserve(1000);
    queue.show("After growth", "wash cook shop call read", "wash cook shop call read");

    queue.0.erase(1..2);
    queue.show("After an erase", "wash shop call read", "wash shop call read");

    queue.0.sort_unstable_by_key(|task| task.priority);
    queue.show("After a sort by priority", "call read wash shop", "wash shop call read");
}
