//! Each library's own section: what it claims, how it did, and its simplest failing input.

use std::cmp::Ordering;

use ellipse_lab::Pair;
use ellipse_lab::format::Table;
use ellipse_lab::report::{Page, words};
use ellipse_lab_experiments::shared::playground::{address, invitation};

use crate::entry::{Entry, Question, Runner};
use crate::failing::{Defect, MAX_OFFSET, SIZES};
use crate::leaderboard::duration;
use crate::measure::{Measured, Row};
use crate::numbers::filled;
use crate::score::{Rule, Score};

pub fn add_libraries(page: &mut Page, measured: &Measured) {
    page.heading("Each library, with a failing input").text(&format!(
        "For each entry we searched for a simple input on which it has a defect. For ellipses, the \
         search looks for the entry's worst pair, and then simplifies that pair while the defect \
         remains. It keeps the semi-axes between {} and {} units, and the centres within {} units \
         of the origin. Each input below was judged again afterwards, and does show a defect.",
        SIZES[0],
        words::count(SIZES[1] as u64),
        words::count(MAX_OFFSET as u64),
    ));
    for rows in measured.rows.chunk_by(|left, right| left.library.name == right.library.name) {
        let Row { library, version, entry, .. } = &rows[0];
        let adapter = match entry.runner {
            Runner::Adapter(adapter, _) => {
                format!(" The adapter is [{0}](../../docs/adapters/{0}).", adapter.file)
            }
            _ => String::new(),
        };
        page.text(&format!("### {} {version}", library.name));
        page.text(&format!("{}{adapter}", library.about));
        add_two_ways(page, rows);
        let summary = match rows.iter().any(|row| row.search.defect.is_some()) {
            true => format!("Results and failing inputs for {}", library.name),
            false => format!("Results for {}", library.name),
        };
        page.folded(&summary, |page| rows.iter().for_each(|row| add_entry(page, row)));
    }
}

/// Compares eunoia's two ways to the area, if `rows` are eunoia's.
fn add_two_ways(page: &mut Page, rows: &[Row]) {
    let areas: Vec<&Row> = rows.iter().filter(|row| row.entry.question == Question::Area).collect();
    let [used, other] = areas[..] else { return };
    if other.entry.is_ranked() {
        return;
    }
    let standing = match used.compare(other) {
        Ordering::Less => "ranks higher",
        Ordering::Equal => "ties with the other",
        Ordering::Greater => "ranks lower in this run",
    };
    let amount = |count: fn(&Row) -> u64| match count(used).cmp(&count(other)) {
        Ordering::Less => "fewer",
        Ordering::Equal => "as many",
        Ordering::Greater => "more",
    };
    page.text(&format!(
        "eunoia has two functions that give the shared area, and we measured both. The leaderboard \
         uses `compute_exclusive_regions`, which {standing}: it has {} defects on ordinary pairs, \
         and those pairs count first. It has {} defects on hard pairs, and {} gross defects. The \
         other function, `intersection_area`, is called `{}` below. The table counts the pairs on \
         which each function has a defect.",
        amount(|row| row.ordinary().defects),
        amount(|row| row.hard().defects),
        amount(|row| row.all().gross),
        other.entry.name,
    ));
    let mut table = Table::new([
        "function",
        "defects on ordinary pairs",
        "defects on hard pairs",
        "gross defects",
        "time per call",
    ]);
    for (function, row) in [("compute_exclusive_regions", used), ("intersection_area", other)] {
        let defects = |score: Score| words::share(score.rate(Rule::Lenient));
        table.push_cells([
            words::code(function),
            defects(row.ordinary()),
            defects(row.hard()),
            words::count(row.all().gross),
            duration(row),
        ]);
    }
    page.table(&table);
}

fn add_entry(page: &mut Page, row: &Row) {
    let Entry { name, question, .. } = *row.entry;
    let findings = match question {
        Question::Roots => format!(
            "By the strict rule, {} By the lenient rule, {}",
            defects(row, Rule::Strict, "it"),
            defects(row, Rule::Lenient, "it")
        ),
        _ => defects(row, Rule::Lenient, "This entry"),
    };
    page.text(&format!(
        "**`{name}`: the {}.** {findings}{} {}",
        question.words(),
        details(row),
        row.search.account,
    ));
    if let Some(defect) = &row.search.defect {
        page.code(&bug_report(row, defect));
        if let (&[first, second], []) = defect.numbers.as_chunks()
            && let Ok(pair) = Pair::from_numbers([first, second])
        {
            page.text(&invitation("the true answer for ", [("this pair", address(&pair, name))]));
        }
    }
}

/// A sentence on how many defects there are, and where.
fn defects(row: &Row, rule: Rule, subject: &str) -> String {
    let all = row.all().rate(rule);
    let inputs = row.entry.question.inputs();
    let counts = row.scores.iter().map(|(family, score)| (family, score.rate(rule).count));
    match counts.max_by_key(|&(_, count)| count) {
        Some((family, most @ 1..)) => format!(
            "{subject} has a defect on {} {inputs}, and the family with the most is `{family}`, \
             with {}.",
            words::counts(all),
            words::count(most),
        ),
        _ => format!("{subject} has no defect on {} {inputs}.", words::count(all.out_of)),
    }
}

/// What the leaderboard's row leaves out, as sentences with a space before each.
fn details(row: &Row) -> String {
    let all = row.all();
    let inputs = row.entry.question.inputs();
    let mut text = String::new();
    if all.failed > 0 {
        text += &format!(" It gave no answer at all for {} {inputs}.", words::count(all.failed));
    }
    if row.entry.question == Question::Verdict && all.worst_gap > 0.0 {
        let gap = words::number(all.worst_gap);
        text += &format!(" The largest gap at which it has a defect is {gap} of the pair's size.");
    }
    let worst_ordinary = row.ordinary().worst_ulps;
    if worst_ordinary > 0.0 && worst_ordinary.is_finite() {
        text += &format!(
            " Its worst answer on ordinary {inputs} would be right only if the input moved by {} \
             ulps.",
            words::number(worst_ordinary)
        );
    }
    text
}

fn bug_report(row: &Row, defect: &Defect) -> String {
    format!(
        "{} {}\n\n{}\n\nsaid:  {}\ntruth: {}\nThat is {}.",
        row.library.name,
        row.version,
        call(row.entry, &defect.numbers),
        defect.said,
        defect.truth,
        defect.grade,
    )
}

fn call(entry: &Entry, numbers: &[f64]) -> String {
    let call = filled(entry.call, numbers);
    let Runner::Adapter(adapter, flags) = entry.runner else { return call };
    let words = [&[adapter.file], flags].concat();
    call.replace("{adapter}", &format!("docs/adapters/{}", words.join(" ")))
}
