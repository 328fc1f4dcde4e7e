//! The main question: four methods on the four kinds of pair that are known to be hard.

use super::answer::names;
use super::causes::Causes;
use super::words::{self, code, count, counted, list, number, percent};
use super::{Page, draw_pair};
use crate::family;
use crate::format::Table;
use crate::query::{Pairs, Query};
use crate::shape::Pair;
use crate::study::{Count, Rate, Results, Tally};

const SOLVERS: [(&str, &str); 4] = [
    ("ferrari", "solves the quartic whose roots are the common points, by Ferrari's formula"),
    ("companion", "solves that quartic as the eigenvalues of its companion matrix"),
    ("radius-sum", "adds the two radii along the line of centres, and gives no points"),
    ("certified", "is this crate's own method, which checks its rounding as it goes"),
];

/// Each family, what its pairs are, and why they are hard.
const FAMILIES: [(&str, &str, &str); 4] = [
    (
        "prolate",
        "long, thin ellipses",
        "Each is 10 to a million times as long as it is wide. They meet far from the line of \
         centres, and their equations mix numbers of very different sizes.",
    ),
    (
        "coincident",
        "an ellipse and its copy",
        "The copy is exact, written another way, or a few ulps off. Subtracting the two equations \
         leaves nothing but rounding, so the points hang on the input's last bit.",
    ),
    (
        "nested",
        "one ellipse within the other",
        "They collide though the outlines need not meet. Most are within a hair of touching from \
         inside, where two points merge and vanish.",
    ),
    (
        "tangent",
        "touching from outside, or nearly",
        "The gap is of either sign, from 0.1 down to 1e-17, or is exactly 0. At contact two roots \
         merge, and a double root keeps only half of its digits.",
    ),
];

/// Each kind of wrong answer, and its column.
pub(super) const WRONG: [(Count, &str); 4] = [
    (Count::Missed, "missed collisions"),
    (Count::False, "false collisions"),
    (Count::MissedPoints, "missed points"),
    (Count::FalsePoints, "false points"),
];

/// The typical pair is chosen among this many.
const SAMPLE: u64 = 99;

/// Those of [`FAMILIES`] that the run generated. A file may use their names for anything.
fn families(results: &Results) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let generated = &results.setup().families;
    FAMILIES.into_iter().filter(|(family, ..)| generated.iter().any(|(name, _)| name == family))
}

/// Adds the table of defects and the table of rounding, if the run has any of their rows.
pub(super) fn add_tables(page: &mut Page, results: &Results) {
    let header = || ["family", "solver"].into_iter().chain(WRONG.map(|(_, column)| column));
    let mut of_defects = Table::new(header());
    let mut of_rounding = Table::new(header());
    for (family, ..) in families(results) {
        for (solver, _) in SOLVERS {
            let Some(tally) = results.tally(solver, family) else { continue };
            let row = |part: fn(Causes) -> Rate| {
                let cells = WRONG.map(|(which, _)| cell(Causes::of(tally, which).map(part)));
                [code(family), code(solver)].into_iter().chain(cells)
            };
            of_defects.push_cells(row(|causes| causes.defects));
            of_rounding.push_cells(row(|causes| causes.rounding));
        }
    }
    if of_defects.rows().is_empty() {
        return;
    }
    let present = SOLVERS.into_iter().filter(|(solver, _)| results.place(solver).is_some());
    let methods: Vec<String> =
        present.map(|(solver, about)| format!("{} {about}.", code(solver))).collect();
    page.heading("Defects on prolate, coincident, nested and tangent pairs")
        .table(&of_defects)
        .text(&format!(
            "Each family has {}. A share is of the colliding pairs, the separate pairs, the true \
             points and the reported points, in that order. A dash is a kind of answer that the \
             solver does not give. {}",
            counted(results.setup().pairs, "pair"),
            methods.join(" "),
        ))
        .heading("Rounding on the same pairs")
        .text("These answers are wrong too, but each would be right for a nearly identical pair.")
        .table(&of_rounding);
}

/// A count with its share, as a cell to scan.
pub(super) fn cell(rate: Option<Rate>) -> String {
    match rate.map(|rate| (rate.count, rate.share())) {
        None => "-".to_owned(),
        Some((wrong @ 1.., Some(share))) => format!("{} ({})", count(wrong), percent(share)),
        Some((wrong, _)) => count(wrong),
    }
}

/// Adds a section on each family: why it is hard, a picture, and who fails.
pub(super) fn add_sections(page: &mut Page, results: &Results) {
    for (family, what, why_hard) in families(results) {
        page.heading(&format!("{}: {what}", code(family))).text(why_hard);
        if let Some(drawing) = draw_typical(family, results.setup().seed) {
            page.figure(&format!("typical-{family}.svg"), &format!("A {family} pair"), drawing);
        }
        page.bullets(who_fails(results, family));
    }
}

/// The pair with the median size of gap, among the family's first.
fn draw_typical(family: &str, seed: u64) -> Option<String> {
    let with_gap = |pair: Pair| Some((Pairs::facts(&Pairs::truth(&pair).ok()?).gap, pair));
    let mut sample: Vec<(f64, Pair)> =
        family::named(family)?.cases(seed, SAMPLE).filter_map(with_gap).collect();
    sample.sort_by(|left, right| left.0.abs().total_cmp(&right.0.abs()));
    let (gap, pair) = sample.get(sample.len() / 2)?;
    let [first, second] = [pair.first, pair.second].map(|one| number(one.major() / one.minor()));
    let caption = format!(
        "Of the family's first {SAMPLE} pairs, the one with the median size of gap: {}. The \
         ellipses are {first} and {second} times as long as they are wide.",
        number(*gap)
    );
    Some(draw_pair(pair, &format!("A typical {family} pair"), &caption))
}

/// A line for each solver that has defects, and one for each kind of the rest.
fn who_fails(results: &Results, family: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut only_rounding = Vec::new();
    let mut right = Vec::new();
    let mut right_verdicts = Vec::new();
    for solver in results.solvers() {
        let Some(tally) = results.tally(solver, family) else { continue };
        let counts = tally.total().counts;
        if counts[Count::Defects] > 0 {
            lines.push(format!("Beyond rounding, {} {}.", code(solver), how_it_fails(tally)));
        } else if counts[Count::NotRight] + counts[Count::SwapWrong] > 0 {
            only_rounding.push(solver);
        } else if counts[Count::PointsAnswered] > 0 {
            right.push(solver);
        } else if counts[Count::Unsupported] < counts[Count::Pairs] {
            right_verdicts.push(solver);
        }
    }
    if lines.is_empty() {
        lines.push("No solver has a defect.".to_owned());
    }
    let groups = [
        (only_rounding, "Wrong only by rounding"),
        (right, "No wrong answer, points included"),
        (right_verdicts, "No wrong answer, but no points given"),
    ];
    for (solvers, head) in groups {
        if !solvers.is_empty() {
            lines.push(format!("{head}: {}.", names(&solvers)));
        }
    }
    lines
}

/// A solver's defects, as the rest of a sentence.
fn how_it_fails(tally: &Tally) -> String {
    let cell = tally.total();
    let clause = |which: Count, verb: &str, things: &str| {
        let defects = Causes::of(tally, which)?.defects;
        (defects.count > 0).then(|| format!("{verb} {} {things}", words::counts(defects)))
    };
    let failed = cell.counts[Count::Failed];
    let clauses = [
        clause(Count::Missed, "misses", "collisions"),
        clause(Count::False, "calls", "separate pairs colliding"),
        clause(Count::MissedPoints, "misses", "points"),
        clause(Count::FalsePoints, "is wrong in", "reported points"),
        (failed > 0).then(|| format!("gives no answer on {}", counted(failed, "pair"))),
    ];
    let mut sentence = list(clauses.into_iter().flatten());
    if sentence.is_empty() {
        sentence = format!("has a defect on {}", counted(cell.counts[Count::Defects], "pair"));
    }
    match cell.wrong_gaps.max().filter(|_| cell.counts[Count::VerdictDefects] > 0) {
        Some(gap) => format!("{sentence}, at gaps up to {}", number(gap)),
        None => sentence,
    }
}
