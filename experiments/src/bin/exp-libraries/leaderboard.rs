//! The leaderboard: a section with a claim and a table for each question.

use ellipse_lab::format::Table;
use ellipse_lab::query::{POINT_TOLERANCE, ROUNDING_ULPS};
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::DEFAULT_TOLERANCE;
use ellipse_lab_experiments::shared::timing;

use crate::answer;
use crate::entry::Question;
use crate::measure::{Measured, Row};
use crate::score::{GROSS_ULPS, Rule};

pub fn add_question(page: &mut Page, measured: &Measured, question: Question) {
    let rows = measured.ranked(question);
    if rows.is_empty() {
        return;
    }
    page.heading(match question {
        Question::Verdict => "Whether two ellipses collide",
        Question::Points => "Where two ellipses intersect",
        Question::Area => "The area that two ellipses share",
        Question::Roots => "The real roots of a quartic",
    });
    if question == Question::Roots {
        add_rules(page);
    }
    page.claims(answer::claim(measured, question));
    page.text(&introduction(question)).table(&table(&rows, question));
    if question == Question::Roots {
        add_our_root_finders(page, &rows);
    }
}

/// What a question's table counts, and how it is ranked.
fn introduction(question: Question) -> String {
    let counts = match question {
        Question::Verdict => "The table counts the pairs on which an entry's yes or no is a \
                              defect. Entries are ranked by their share of defects on ordinary \
                              pairs, and then on hard pairs. shapely, scipy and parry have no \
                              ellipses, so their entries are tests that we built on them. The \
                              `gjk` entries are parry's."
            .to_owned(),
        Question::Points => format!(
            "The table counts the pairs on which an entry misses, invents or misplaces a point by \
             more than rounding explains. A point is right if its error is at most \
             {POINT_TOLERANCE:e} of the smaller ellipse's major semi-axis. The totals differ \
             because a slow entry gets fewer pairs, and some libraries cannot take every pair."
        ),
        Question::Area => format!(
            "The table counts the pairs on which an entry's area is off by more than \
             {DEFAULT_TOLERANCE:e} of the true area, and by more than rounding explains. An entry \
             that replaces the ellipses with polygons, as shapely's do, misses that mark by design."
        ),
        Question::Roots => "The table counts the quartics on which a root finder has a defect, by \
                            each rule. Root finders are ranked by the strict rule, on ordinary \
                            and hard quartics together."
            .to_owned(),
    };
    format!(
        "{counts} The last column gives the time of `{}`, and each other entry's time as a \
         multiple of it.",
        question.yardstick()
    )
}

fn add_rules(page: &mut Page) {
    page.text("We judge every root finder by two rules, because the rules can disagree.").bullets([
        format!(
            "The **lenient rule** asks whether the roots are good enough for most uses. It accepts \
             any root whose error is at most {DEFAULT_TOLERANCE:e} of the true root. A root that \
             is further off, missing or invented is a defect, unless rounding explains it."
        ),
        format!(
            "The **strict rule** asks whether the roots are as accurate as floating point allows. \
             It measures the *backward error*, which is how far the coefficients would have to \
             move to make the answer exactly right. More than {ROUNDING_ULPS} ulps is a defect, \
             even if only the last few digits of a root are wrong."
        ),
    ]);
}

/// How the two rules treat our own entries, which the report on quartics judges too.
fn add_our_root_finders(page: &mut Page, rows: &[&Row]) {
    let Some(claim) = answer::on_our_root_finders(rows) else { return };
    page.add_claim(claim).text(
        "[The report on quartics](../quartics/README.md) counts defects by the same strict rule. \
         Its counts differ from these because it draws more quartics from each of these families, \
         and adds the quartics of ellipse pairs.",
    );
}

fn table(rows: &[&Row], question: Question) -> Table {
    let rules = Rule::all_for(question);
    let headings = rules.iter().flat_map(|rule| {
        ["ordinary", "hard"].map(|kind| match (question, rule) {
            (_, Rule::Strict) => format!("strict rule, {kind} quartics"),
            (Question::Roots, _) => format!("lenient rule, {kind} quartics"),
            _ => format!("defects on {kind} pairs"),
        })
    });
    let [entry, time] = ["entry", "time per call"].map(str::to_owned);
    let mut table = Table::new([entry].into_iter().chain(headings).chain([time]));
    for row in rows {
        let defects = |&rule| [row.ordinary(), row.hard()].map(|it| words::share(it.rate(rule)));
        let time = match row.entry.is_yardstick() {
            true => duration(row),
            false => format!("{}×", ratio_in_words(row.speed.ratio)),
        };
        table.push_cells(
            [name(row)].into_iter().chain(rules.iter().flat_map(defects)).chain([time]),
        );
    }
    table
}

/// The defects that are far from right, and the wrong answers that are no defects.
pub fn add_sizes(page: &mut Page, measured: &Measured) {
    let mut table = Table::new([
        "question",
        "entry",
        "gross defects on ordinary inputs",
        "gross defects on hard inputs",
        "wrong only through rounding",
    ]);
    for row in Question::ALL.into_iter().flat_map(|question| measured.ranked(question)) {
        let counts = [row.ordinary().gross, row.hard().gross, row.all().rounding].map(words::count);
        let names = [row.entry.question.words().to_owned(), name(row)];
        table.push_cells(names.into_iter().chain(counts));
    }
    page.text(&format!(
        "Many defects are too small to see. A defect is *gross* if {}. The table counts the inputs \
         with a gross defect. It also counts the wrong answers that rounding does explain, which \
         we do not hold against a library. Roots are counted by the lenient rule.",
        gross_in_words()
    ));
    page.folded("Gross defects and rounding errors for each entry", |page| _ = page.table(&table));
}

/// When a defect is gross, as a clause.
pub fn gross_in_words() -> String {
    let [least, most] = [0.5, 1.0].map(|ulp| words::percent(GROSS_ULPS * ulp * f64::EPSILON));
    format!(
        "the entry gave no answer, or the input would have to move by over {GROSS_ULPS:e} ulps \
         ({least} to {most} of its size) to make the answer right"
    )
}

fn name(row: &Row) -> String {
    let name = words::code(row.entry.name);
    if row.entry.is_ours() { format!("{name} (ours)") } else { name }
}

pub fn duration(row: &Row) -> String {
    timing::duration(row.speed.nanoseconds)
}

/// To two digits, which is all that a timing is good for.
fn ratio_in_words(ratio: f64) -> String {
    let rounded: f64 = format!("{ratio:.1e}").parse().unwrap_or(ratio);
    if rounded < 1e3 { words::number(rounded) } else { words::count(rounded as u64) }
}
