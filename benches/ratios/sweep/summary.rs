//! Thousands of rows, boiled down to a few tables.

use itertools::Itertools;

use crate::harness::Row;

/// A row, with its workload taken apart: `container, kind, size bytes: operation`.
#[derive(Clone, Copy)]
struct Parts<'a> {
    container: &'a str,
    kind: &'a str,
    size: &'a str,
    operation: &'a str,
    row: &'a Row,
}

impl<'a> Parts<'a> {
    fn of(row: &'a Row) -> Self {
        let (subject, operation) = row.workload.split_once(": ").expect("an operation");
        let (container, kind, size) = subject.split(", ").collect_tuple().expect("three parts");
        Self { container, kind, size, operation, row }
    }
}

pub(crate) fn summary(rows: &[Row]) -> String {
    let (targeted, boxed): (Vec<_>, Vec<_>) =
        rows.iter().map(Parts::of).partition(|parts| parts.row.target.is_some());
    let mut text = parity(&targeted);
    for (container, rows) in groups(&boxed, |parts| parts.container) {
        text += &against_boxes(container, &rows);
    }
    text
}

/// How each container fares on trivial elements, and its losses that are neither noise nor tiny.
fn parity(rows: &[Parts]) -> String {
    let is_steady = |parts: &&Parts| parts.row.target > Some(parts.row.highest());
    let is_large = |parts: &&Parts| parts.row.times().0 - parts.row.times().1 > 1.0;
    let mut text = String::from(
        "| Container | Peer | Cases | Median | Above 1.05 | Below 0.95 | In every round | And by over 1 ns |\n\
         | --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |\n",
    );
    for (container, rows) in groups(rows, |parts| parts.container) {
        let mut ratios: Vec<f64> = rows.iter().map(|parts| parts.row.ratio()).collect();
        ratios.sort_by(f64::total_cmp);
        let (peer, cases, median) = (&rows[0].row.peer, ratios.len(), ratios[ratios.len() / 2]);
        let counts = [
            ratios.iter().filter(|&&ratio| ratio > 1.05).count(),
            rows.iter().filter(|parts| parts.row.missed()).count(),
            rows.iter().filter(is_steady).count(),
            rows.iter().filter(is_steady).filter(is_large).count(),
        ];
        let counts = counts.iter().join(" | ");
        text += &format!("| {container} | `{peer}` | {cases} | {median:.2} | {counts} |\n");
    }
    let losses = rows.iter().filter(is_steady).filter(is_large).map(|parts| parts.row).join("\n");
    format!("{text}\n{}\n{losses}\n", Row::HEADER)
}

/// The geometric mean over the lengths, for each operation, size and kind.
fn against_boxes(container: &str, rows: &[Parts]) -> String {
    let sizes = groups(rows, |parts| parts.size).into_iter().map(|(size, _)| size).collect_vec();
    let kinds = groups(rows, |parts| parts.kind).into_iter().map(|(kind, _)| kind).join(" / ");
    let mut text = format!("\n`{container}` against `{}`, as {kinds}:\n\n", rows[0].row.peer);
    text += &format!("| Operation | {} |\n", sizes.join(" | "));
    text += &format!("| --- |{}\n", " --- |".repeat(sizes.len()));
    for (operation, rows) in groups(rows, |parts| parts.operation) {
        let cell = |(_, rows): (_, Vec<Parts>)| {
            groups(&rows, |parts| parts.kind).iter().map(|(_, rows)| mean(rows)).join(" / ")
        };
        let cells = groups(&rows, |parts| parts.size).into_iter().map(cell).join(" | ");
        text += &format!("| {operation} | {cells} |\n");
    }
    text
}

/// To two significant digits.
fn mean(rows: &[Parts]) -> String {
    let logarithms = rows.iter().map(|parts| parts.row.ratio().ln());
    let mean = (logarithms.sum::<f64>() / rows.len() as f64).exp();
    format!("{mean:.*}", usize::from(mean < 9.95) + usize::from(mean < 0.995))
}

/// The rows with each value of `key`, in the order of their first appearance.
fn groups<'a>(
    rows: &[Parts<'a>],
    key: fn(&Parts<'a>) -> &'a str,
) -> Vec<(&'a str, Vec<Parts<'a>>)> {
    let with = |name| rows.iter().copied().filter(|parts| key(parts) == name).collect();
    rows.iter().map(key).unique().map(|name| (name, with(name))).collect()
}
