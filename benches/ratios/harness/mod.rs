//! Runs each case in a process of its own, so that none inherits another's heap.

mod case;
mod report;
mod row;
mod side;

use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

pub(crate) use case::Case;
use row::Row;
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
        let check_only = args.iter().any(|arg| arg == "--check");
        if let Ok(index) = env::var(CHILD) {
            let entry = &self.0[index.parse::<usize>().expect("a case number")];
            return (entry.describe)(Case::new(&entry.workload, entry.len, check_only));
        }

        let selected = |&index: &usize| {
            let Entry { workload, len, .. } = &self.0[index];
            args.iter().filter(|arg| *arg != "--check").all(|word| match word.strip_prefix('@') {
                Some(wanted) => wanted == len.to_string(),
                None => workload.contains(word),
            })
        };
        let selected: Vec<usize> = (0..self.0.len()).filter(selected).collect();
        if selected.is_empty() {
            eprintln!("no case matches {args:?}; give words of a workload's name, or @LENGTH");
            process::exit(2);
        }

        let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ratios");
        let rows = selected.iter().flat_map(|&index| run_child(index, &args, &directory));
        if check_only {
            rows.for_each(drop);
            return println!("All sides agree in {} cases.", selected.len());
        }
        println!("{}", Row::HEADER);
        let rows: Vec<Row> = rows.inspect(|row| println!("{row}")).collect();
        fs::write(directory.join("summary.md"), report::table(&rows)).expect("a summary file");
        fs::write(directory.join("chart.svg"), report::chart(&rows)).expect("a chart file");
        println!("\nsummary.md and chart.svg are in {}", directory.display());
    }
}

/// Hides criterion's own report, unless the child fails.
fn run_child(index: usize, args: &[String], directory: &Path) -> Vec<Row> {
    let output = Command::new(env::current_exe().expect("the path of this program"))
        .args(args)
        .env(CHILD, index.to_string())
        .env(case::CRITERION_HOME, directory.join("criterion"))
        .output()
        .expect("a child process");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().filter_map(Row::decode).collect()
}
