use std::fmt;

/// One peer's result in one case.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) workload: String,
    pub(super) len: usize,
    pub(super) peer: String,
    /// In nanoseconds.
    pub(super) ours: f64,
    pub(super) theirs: f64,
    pub(super) target: Option<f64>,
}

impl Row {
    pub(super) const HEADER: &str = "| Workload | Length | Peer | Ours | Theirs | Ratio | Target |\n\
                                     | --- | ---: | --- | ---: | ---: | ---: | --- |";

    pub(super) fn ratio(&self) -> f64 {
        self.theirs / self.ours
    }

    pub(super) fn missed(&self) -> bool {
        self.target.is_some_and(|target| self.ratio() < target)
    }

    /// One line, for a child process to tell its parent.
    pub(super) fn encode(&self) -> String {
        let Self { workload, len, peer, ours, theirs, target } = self;
        serde_json::to_string(&(workload, len, peer, ours, theirs, target)).expect("plain data")
    }

    pub(super) fn decode(line: &str) -> Option<Self> {
        let (workload, len, peer, ours, theirs, target) = serde_json::from_str(line).ok()?;
        Some(Self { workload, len, peer, ours, theirs, target })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { workload, len, peer, .. } = self;
        let (ours, theirs, ratio) = (readable(self.ours), readable(self.theirs), self.ratio());
        let target = self.target.map_or(String::new(), |target| target.to_string());
        let missed = if self.missed() { ", missed" } else { "" };
        write!(
            f,
            "| {workload} | {len} | `{peer}` | {ours} | {theirs} | {ratio:.2} | {target}{missed} |"
        )
    }
}

fn readable(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.1} ns"),
        ..1e6 => format!("{:.2} µs", nanoseconds / 1e3),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}
