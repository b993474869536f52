use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

use criterion::{Criterion, SamplingMode};

use super::{Row, Side};

pub(super) const CRITERION_HOME: &str = "CRITERION_HOME";

/// The sweep has ten times the cases, and looks only for large gaps.
const BRIEF: bool = cfg!(feature = "sweep");
/// The sides take turns this often, so that a noisy moment spoils one ratio and not the median.
const ROUNDS: usize = if BRIEF { 3 } else { 5 };
/// How long each side runs in a round, unless its ten samples take longer.
const MEASUREMENT: Duration = Duration::from_millis(if BRIEF { 9 } else { 60 });
/// Slow cases stop after the odd round that passes this.
const PATIENCE: Duration = Duration::from_millis(if BRIEF { 300 } else { 4_000 });

struct Peer<'a> {
    name: &'a str,
    target: Option<f64>,
    side: Side<'a>,
}

/// One workload at one length, done by us and by each peer.
pub(crate) struct Case<'a> {
    workload: &'a str,
    pub(crate) len: usize,
    check_only: bool,
    peers: Vec<Peer<'a>>,
}

impl<'a> Case<'a> {
    pub(super) fn new(workload: &'a str, len: usize, check_only: bool) -> Self {
        Self { workload, len, check_only, peers: Vec::new() }
    }

    /// Adds a peer. The target is for its time over ours; `None` marks a known loss or an extra.
    #[must_use = "call `run`"]
    pub(crate) fn peer<'b>(
        self,
        name: &'b str,
        target: impl Into<Option<f64>>,
        side: Side<'b>,
    ) -> Case<'b>
    where
        'a: 'b,
    {
        let mut case: Case<'b> = self;
        case.peers.push(Peer { name, target: target.into(), side });
        case
    }

    /// Times `ours` and the peers, and prints a [`Row`] for each peer.
    pub(crate) fn run(mut self, mut ours: Side) {
        for peer in &self.peers {
            assert_eq!(peer.side.checksum, ours.checksum, "{} did other work", peer.name);
        }
        if self.check_only {
            return;
        }

        let group = slug(&format!("{} {}", self.len, self.workload));
        let mut times = vec![Vec::new(); self.peers.len()];
        let start = Instant::now();
        for round in 1..=ROUNDS {
            let our_time = nanoseconds(&group, "ours", &mut ours);
            for (peer, times) in self.peers.iter_mut().zip(&mut times) {
                times.push((our_time, nanoseconds(&group, &slug(peer.name), &mut peer.side)));
            }
            if round % 2 == 1 && start.elapsed() > PATIENCE {
                break;
            }
        }

        for (peer, mut times) in self.peers.iter().zip(times) {
            times.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
            let (ours, theirs) = times[times.len() / 2];
            let (workload, len, target) = (self.workload.into(), self.len, peer.target);
            let row = Row { workload, len, peer: peer.name.into(), ours, theirs, target };
            println!("{}", row.encode());
        }
    }
}

/// Has criterion time one side, and reads back its median.
fn nanoseconds(group: &str, id: &str, side: &mut Side) -> f64 {
    let directory = PathBuf::from(env::var_os(CRITERION_HOME).expect("set by the parent"));
    Criterion::default()
        .sample_size(10)
        .nresamples(1001)
        .warm_up_time(MEASUREMENT / 3)
        .measurement_time(MEASUREMENT)
        .benchmark_group(group)
        .sampling_mode(SamplingMode::Flat)
        .bench_function(id, &mut side.time);

    let estimates = fs::read(directory.join(group).join(id).join("new/estimates.json"));
    let estimates: serde_json::Value =
        serde_json::from_slice(&estimates.expect("criterion's report")).expect("JSON");
    estimates["median"]["point_estimate"].as_f64().expect("a median")
}

/// A name that criterion uses unchanged for a directory.
fn slug(name: &str) -> String {
    name.chars().take(64).map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).collect()
}
