//! The baseline file. docs/reference/formats.md describes it.

use std::mem;

use super::stored::{StoredError, seal, unseal};
use crate::study::{Baseline, Fault, Finding, Kind, MAX_BASELINE_PAIRS, Orders, Record, Section};

const KIND: &str = "baseline";
/// Version 2 added the line `solver-version`, and version 3 all that follows a line `answers`.
const VERSION: u64 = 3;
const RUNS_PER_LINE: usize = 16;

/// What follows a finding, for each of the orders that it may hold in.
const ORDERS: [(Orders, &str); 3] =
    [(Orders::AsDrawn, ", as drawn"), (Orders::Swapped, ", swapped"), (Orders::Both, "")];

/// Indices as single ones and runs: `4`, `7-9`, and `1-99/2` for every second one.
fn runs(mut indices: &[u32]) -> Vec<String> {
    let mut runs = Vec::new();
    while let [first, rest @ ..] = indices {
        let length = |step: u32| {
            rest.iter().zip(1..).take_while(|&(&index, k)| index == first + k * step).count()
        };
        let (text, more) = match (length(1), length(2)) {
            (more @ 2.., _) => (format!("{first}-{}", rest[more - 1]), more),
            (_, more @ 2..) => (format!("{first}-{}/2", rest[more - 1]), more),
            _ => (first.to_string(), 0),
        };
        runs.push(text);
        indices = &rest[more..];
    }
    runs
}

fn parse_run(run: &str, pairs: u64) -> Option<impl Iterator<Item = u32> + use<>> {
    let (range, step) = run.strip_suffix("/2").map_or((run, 1), |range| (range, 2));
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let last = last.parse().ok().filter(|&last| u64::from(last) < pairs)?;
    Some((first.parse().ok()?..=last).step_by(step))
}

/// The text of a baseline file.
pub fn write_baseline(baseline: &Baseline) -> String {
    let Baseline { domain, options, allows_unsupported, main, follow_ups } = baseline;
    let mut lines = vec![
        "# The cases, by index, that each solver does not get right, and how wrong it is there."
            .to_owned(),
        "# Record it again with --update; do not edit it.".to_owned(),
    ];
    lines.extend((main.kind != Kind::PAIRS).then(|| format!("question {}", main.kind.name)));
    lines.extend(size_lines(main));
    lines.extend(domain.size.map(|[low, high]| format!("size {low:?} {high:?}")));
    lines.extend(domain.max_aspect.map(|aspect| format!("max-aspect {aspect:?}")));
    lines.extend(domain.max_offset.map(|offset| format!("max-offset {offset:?}")));
    lines.extend(domain.max_angle.map(|angle| format!("max-angle {angle:?}")));
    lines.extend(allows_unsupported.then(|| "allow unsupported".to_owned()));
    lines.extend(options.iter().map(|(name, value)| format!("option {name} {value}")));
    write_section(&mut lines, main);
    for section in follow_ups {
        lines.push(format!("\nquestion {}", section.kind.name));
        lines.extend(size_lines(section));
        write_section(&mut lines, section);
    }
    seal(KIND, VERSION, &(lines.join("\n") + "\n"))
}

fn size_lines(section: &Section) -> [String; 2] {
    [format!("seed {}", section.setup.seed), format!("pairs {}", section.setup.pairs)]
}

fn write_section(lines: &mut Vec<String>, section: &Section) {
    let Section { setup, answers, namesakes, records, .. } = section;
    for (place, (name, version)) in setup.families.iter().enumerate() {
        lines.push(format!("{}family {version} {name}", if place == 0 { "\n" } else { "" }));
    }
    for solver in &setup.solvers {
        lines.push(format!("\nsolver {solver}"));
        let version = setup.solver_versions.get(solver);
        lines.extend(version.map(|version| format!("  solver-version {version}")));
        lines.extend(namesakes.contains(solver).then(|| "  not built-in".to_owned()));
        lines.extend(answers.get(solver).map(|aspects| format!("  answers {aspects}")));
        for (family, _) in &setup.families {
            let record = records.get(&(solver.clone(), family.clone()));
            let of_record = record.map(record_lines).unwrap_or_default();
            lines.extend((!of_record.is_empty()).then(|| format!("  on {family}")));
            lines.extend(of_record.into_iter().map(|line| format!("    {line}")));
        }
    }
}

fn record_lines(record: &Record) -> Vec<String> {
    let mut lines =
        Vec::from_iter(record.p99_point_error.map(|it| format!("p99-point-error {it:?}")));
    for (&(finding, orders), indices) in &record.cases {
        let suffix = ORDERS.iter().find(|(of, _)| *of == orders).map_or("", |(_, suffix)| suffix);
        let line = |runs: &[String]| format!("{finding}{suffix}: {}", runs.join(" "));
        lines.extend(runs(indices).chunks(RUNS_PER_LINE).map(line));
    }
    lines
}

/// The baseline in a file's text.
pub fn read_baseline(text: &str) -> Result<Baseline, StoredError> {
    let mut reader = Reader::default();
    for (number, line) in unseal(KIND, VERSION, text)?.lines {
        (reader.read(line))
            .ok_or_else(|| StoredError::Damaged(format!("line {number} cannot be understood")))?;
    }
    let mut baseline = reader.baseline;
    if baseline.is_of_gravest_faults() {
        baseline.allows_unsupported |= has_declined_cases(&baseline);
    }
    Ok(baseline)
}

/// Whether a baseline of format 1 or 2 has accepted declined cases. Those formats also call a
/// rotated pair unsupported, where `--form aligned` or a built-in solver cannot be sent it. Such
/// pairs are at the odd indices.
fn has_declined_cases(baseline: &Baseline) -> bool {
    let is_aligned = baseline.options.get("form").is_none_or(|form| form == "aligned");
    let key = (Finding::Fault(Fault::Declined), Orders::AsDrawn);
    let lists = baseline.main.records.values().filter_map(|record| record.cases.get(&key));
    lists.flatten().any(|index| !is_aligned || index % 2 == 0)
}

/// A baseline so far, and which part of it the next line is about.
#[derive(Default)]
struct Reader {
    baseline: Baseline,
    has_begun: bool,
    family: String,
}

impl Reader {
    fn read(&mut self, line: &str) -> Option<()> {
        let (word, rest) = line.split_once(' ')?;
        let Baseline { domain, options, allows_unsupported, main, follow_ups } = &mut self.baseline;
        // Each question starts a section. The first need not be named, if it is about pairs.
        if mem::replace(&mut self.has_begun, true) && word == "question" {
            follow_ups.push(Section::default());
        }
        let Section { kind, setup, answers, namesakes, records, .. } =
            follow_ups.last_mut().unwrap_or(main);
        match (word, rest.split_once(' ')) {
            ("question", _) => *kind = rest.to_owned().into(),
            ("seed", _) => setup.seed = rest.parse().ok()?,
            ("pairs", _) => {
                setup.pairs = rest.parse().ok().filter(|&count| count <= MAX_BASELINE_PAIRS)?;
            }
            ("size", Some((low, high))) => {
                domain.size = Some([low.parse().ok()?, high.parse().ok()?]);
            }
            ("max-aspect", _) => domain.max_aspect = Some(rest.parse().ok()?),
            ("max-offset", _) => domain.max_offset = Some(rest.parse().ok()?),
            ("max-angle", _) => domain.max_angle = Some(rest.parse().ok()?),
            ("allow", None) if rest == "unsupported" => *allows_unsupported = true,
            ("option", Some((name, value))) => _ = options.insert(name.into(), value.into()),
            ("family", Some((version, name))) => {
                setup.families.push((name.to_owned(), version.parse().ok()?));
            }
            ("solver", _) => setup.solvers.push(rest.to_owned()),
            ("solver-version", _) => {
                setup.solver_versions.insert(setup.solvers.last()?.clone(), rest.parse().ok()?);
            }
            ("answers", _) => _ = answers.insert(setup.solvers.last()?.clone(), rest.parse().ok()?),
            ("not", None) if rest == "built-in" => {
                _ = namesakes.insert(setup.solvers.last()?.clone())
            }
            ("on", _) => rest.clone_into(&mut self.family),
            _ => {
                let key = (setup.solvers.last()?.clone(), self.family.clone());
                read_record_line(records.entry(key).or_default(), line, setup.pairs)?;
            }
        }
        Some(())
    }
}

fn read_record_line(record: &mut Record, line: &str, pairs: u64) -> Option<()> {
    if let Some(error) = line.strip_prefix("p99-point-error ") {
        record.p99_point_error = Some(error.parse().ok()?);
        return Some(());
    }
    let ((finding, orders), runs) = match line.split_once(": ") {
        Some((label, runs)) => {
            let split = |&(orders, suffix)| Some((label.strip_suffix::<&str>(suffix)?, orders));
            (ORDERS.iter().find_map(split)?, runs)
        }
        // Formats 1 and 2 have no colon, and did not swap.
        None => line.split_once(' ').map(|(fault, runs)| ((fault, Orders::AsDrawn), runs))?,
    };
    let indices = record.cases.entry((finding.parse().ok()?, orders)).or_default();
    for run in runs.split(' ') {
        indices.extend(parse_run(run, pairs)?);
    }
    // No honest file lists a case twice for one finding.
    (indices.len() as u64 <= pairs).then_some(())
}
