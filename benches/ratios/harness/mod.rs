//! Runs each case in a process of its own, so that none inherits another's heap.

mod case;
mod side;

use std::env;
use std::process::{self, Command};

pub(crate) use case::Case;
pub(crate) use side::Side;

/// The lengths that most workloads run at.
pub(crate) const LENGTHS: [usize; 3] = [16, 1_000, 1_000_000];

/// Tells a child process which case is its own.
const CHILD: &str = "RATIOS_CASE";

struct Entry {
    workload: String,
    len: usize,
    describe: Box<dyn Fn(Case)>,
}

#[derive(Default)]
pub(crate) struct Suite(Vec<Entry>);

impl Suite {
    /// Adds a workload at one length. `describe` builds the input, names the sides and calls
    /// [`Case::run`]; it is not called if the case is filtered out.
    pub(crate) fn add(&mut self, workload: &str, len: usize, describe: impl Fn(Case) + 'static) {
        self.0.push(Entry { workload: workload.into(), len, describe: Box::new(describe) });
    }

    pub(crate) fn run(self) {
        let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
        if let Ok(index) = env::var(CHILD) {
            let entry = &self.0[index.parse::<usize>().expect("a case number")];
            let check_only = args.iter().any(|arg| arg == "--check");
            return (entry.describe)(Case::new(&entry.workload, entry.len, check_only));
        }

        let selected = |entry: &Entry| {
            args.iter().filter(|arg| *arg != "--check").all(|word| match word.strip_prefix('@') {
                Some(len) => len == entry.len.to_string(),
                None => entry.workload.contains(word),
            })
        };
        if !self.0.iter().any(selected) {
            eprintln!("no case matches {args:?}; give words of a workload's name, or @LENGTH");
            process::exit(2);
        }
        println!("| Workload | Length | Peer | Ours | Theirs | Ratio | Target |");
        println!("| --- | ---: | --- | ---: | ---: | ---: | --- |");
        for (index, _) in self.0.iter().enumerate().filter(|(_, entry)| selected(entry)) {
            run_child(index, &args);
        }
    }
}

/// Prints the child's table rows, and hides criterion's own report unless the child fails.
fn run_child(index: usize, args: &[String]) {
    let mut child = Command::new(env::current_exe().expect("the path of this program"));
    let output = child.args(args).env(CHILD, index.to_string()).output().expect("a child process");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    for row in String::from_utf8_lossy(&output.stdout).lines().filter(|row| row.starts_with('|')) {
        println!("{row}");
    }
}
