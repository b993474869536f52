//! The summary of a run: a table with a line for each workload and peer, and a chart.

use std::fmt::Write;

use super::row::Row;

/// The rows of one workload and peer, shortest first.
type Series<'a> = Vec<&'a Row>;

fn series(rows: &[Row]) -> Vec<Series<'_>> {
    let mut all: Vec<Series> = Vec::new();
    for row in rows {
        match all.iter_mut().find(|it| it[0].workload == row.workload && it[0].peer == row.peer) {
            Some(series) => series.push(row),
            None => all.push(vec![row]),
        }
    }
    all.iter_mut().for_each(|series| series.sort_by_key(|row| row.len));
    all
}

/// Workloads with a target first, then the rest. A ratio below its target is bold.
pub(crate) fn table(rows: &[Row]) -> String {
    let (targeted, rest): (Vec<_>, Vec<_>) =
        series(rows).into_iter().partition(|series| series.iter().any(|row| row.target.is_some()));
    let mut text = String::new();
    for (title, group) in [("With a target", targeted), ("Without a target", rest)] {
        text += &format!("### {title}\n\n| Workload | Peer | Lengths | Ratios | Targets |\n");
        text += "| --- | --- | --- | --- | --- |\n";
        for series in group {
            let cell = |each: fn(&Row) -> String| {
                series.iter().map(|row| each(row)).collect::<Vec<_>>().join(" / ")
            };
            let lengths = cell(|row| short(row.len));
            let ratios = cell(|row| {
                let mark = if row.missed() { "**" } else { "" };
                format!("{mark}{:.2}{mark}", row.ratio())
            });
            let targets = cell(|row| row.target.map_or("–".into(), |target| target.to_string()));
            let Row { workload, peer, .. } = series[0];
            let workload = workload.replace('<', "\\<");
            text += &format!("| {workload} | `{peer}` | {lengths} | {ratios} | {targets} |\n");
        }
        text.push('\n');
    }
    text
}

fn short(len: usize) -> String {
    match len {
        1_000_000.. if len.is_multiple_of(1_000_000) => format!("{}M", len / 1_000_000),
        1_000.. if len.is_multiple_of(1_000) => format!("{}k", len / 1_000),
        _ => len.to_string(),
    }
}

const LEFT: f64 = 560.0;
const PER_DOUBLING: f64 = 50.0;
const LINE: usize = 19;
const TOP: usize = 70;
const COLORS: [(&str, &str); 3] =
    [("#e69f00", "up to 100 elements"), ("#0072b2", "1,000"), ("#009e73", "more")];

/// A dot plot, on a logarithmic axis, of where we aim to win and of the clear losses.
pub(crate) fn chart(rows: &[Row]) -> String {
    let notable = |row: &&Row| row.target.is_some_and(|target| target > 1.0) || row.ratio() < 0.5;
    let shown: Vec<_> = series(rows).into_iter().filter(|it| it.iter().any(notable)).collect();
    let x = |ratio: f64| LEFT + PER_DOUBLING * (ratio.log2().clamp(-5.5, 4.5) + 5.5);
    let (width, bottom) = (x(16.0) + 40.0, TOP + LINE * shown.len());
    let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");

    let mut svg = String::new();
    let mut put = |element: String| writeln!(svg, "{element}").expect("a string");
    put(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {}" font-family="sans-serif" font-size="11">"#,
        bottom + 10
    ));
    put(r#"<rect width="100%" height="100%" fill="white"/>"#.into());
    put(r#"<text x="10" y="24" font-size="15">The peer's time over ours: right of 1, we are faster</text>"#.into());
    for (index, (color, label)) in COLORS.iter().enumerate() {
        let at = LEFT + [0.0, 150.0, 230.0][index];
        put(format!(r#"<circle cx="{at}" cy="20" r="4" fill="{color}"/>"#));
        put(format!(r#"<text x="{}" y="24">{label}</text>"#, at + 9.0));
    }
    for (index, series) in shown.iter().enumerate() {
        let (y, Row { workload, peer, .. }) = (TOP + LINE * index, series[0]);
        if index % 2 == 0 {
            put(format!(r##"<rect y="{}" width="100%" height="{LINE}" fill="#f3f3f3"/>"##, y - 9));
        }
        let (workload, peer) = (escape(workload), escape(peer));
        put(format!(
            r##"<text x="10" y="{}">{workload} <tspan fill="#666">vs {peer}</tspan></text>"##,
            y + 4
        ));
        for row in series {
            let (color, _) = COLORS[usize::from(row.len > 100) + usize::from(row.len > 1_000)];
            put(format!(r#"<circle cx="{:.1}" cy="{y}" r="4" fill="{color}"/>"#, x(row.ratio())));
        }
    }
    for doublings in -5..=4 {
        let (at, color) = (x(2f64.powi(doublings)), if doublings == 0 { "#000" } else { "#0002" });
        let label = format!("{}{}", if doublings < 0 { "1/" } else { "" }, 1 << doublings.abs());
        put(format!(r#"<path d="M{at} {}V{}" stroke="{color}"/>"#, TOP - 12, bottom - 9));
        put(format!(r#"<text x="{at}" y="{}" text-anchor="middle">{label}</text>"#, TOP - 18));
    }
    put("</svg>".into());
    svg
}
