//! The report of a comparison on ellipse pairs.

use super::findings::{findings, verdict_defects};
use super::gallery::add_gallery;
use super::plots::{error_by_gap, point_errors, rates};
use super::words::{code, count, counted, known, number, optional, rate};
use super::{Page, ReportError};
use crate::format::{Table, by_gap, pair_failures, summary};
use crate::study::{Count, ROUNDING_ULPS, Results};

/// The title of a comparison of the built-in solvers.
pub const COMPARISON_TITLE: &str = "Which ellipse collision tests are wrong?";

const READING: &str = "A rate describes its family, not anybody's workload: most families are \
                       built to be hard. Each rate has its count and, in brackets, a 95% \
                       interval, so a count of 0 reads as a bound. Missed collisions are out of \
                       the colliding pairs that a solver answered, false ones out of the separate \
                       pairs. The gap is the share by which both ellipses must grow to touch, and \
                       the worst gap is the largest at which a verdict was wrong: near 1e-16 it \
                       is rounding, near 0.1 the method is broken.";

/// The whole report of a study on pairs. `opening` is Markdown to stand before the findings, such
/// as a verdict on the user's solver. End it with [`Page::reproduced_by`].
pub fn comparison(results: &Results, title: &str, opening: &[String]) -> Result<Page, ReportError> {
    let mut page = Page::new(title);
    page.with_html().bullets(opening.iter().cloned().chain(findings(results)));
    let setup = results.setup();
    let total = results.case_count();
    let source = if setup.families.is_empty() {
        "from a file".to_owned()
    } else {
        format!("({} a family, seed {})", count(setup.pairs), setup.seed)
    };
    let skipped = if results.skipped() > 0 {
        format!(" {} more could not be used.", count(results.skipped()))
    } else {
        String::new()
    };
    page.text(&format!(
        "Each solver met the same {} {source}, judged by an exact reference.{skipped} {READING}",
        counted(total, "pair")
    ));
    add_claims(&mut page, results);
    page.heading("All families together").table(&headline(results));
    add_causes(&mut page, results);
    add_plots(&mut page, results, "radius-sum")?;
    add_points(&mut page, results)?;
    add_gallery(&mut page, results);
    page.csv("failures.csv", &pair_failures(results));
    Ok(page)
}

fn add_claims(page: &mut Page, results: &Results) {
    let claims = [
        ("radius-sum", "Adding the radii along the line of centres tests two ellipses"),
        ("ferrari-classic", "The tutorial's closed-form quartic is exact"),
        ("ferrari", "A closed-form quartic can be made as good as f64 allows"),
        ("certified", "`collide` is never wrong"),
    ];
    for (solver, claim) in claims {
        // A run need not have every solver.
        let Ok(tally) = results.try_pooled(solver) else { continue };
        let cell = tally.total();
        let wrong = cell.counts.wrong_verdicts();
        let rounding_is_allowed = solver == "ferrari";
        let holds = cell.counts[Count::Failed] == 0
            && if rounding_is_allowed {
                verdict_defects(&cell.counts) == 0
            } else {
                wrong.count == 0
            };
        let gap = cell
            .wrong_gaps
            .max()
            .map(|gap| format!(", worst gap {}", number(gap)))
            .unwrap_or_default();
        if wrong.out_of > 0 {
            page.claim(
                claim,
                if holds { "holds" } else { "false" },
                &format!(
                    "{} wrong on {} of {}{gap}",
                    code(solver),
                    counted(wrong.count, "pair"),
                    count(wrong.out_of)
                ),
            );
        }
    }
}

/// A row for each solver, over all families.
pub fn headline(results: &Results) -> Table {
    let mut table = Table::new(["solver", "missed", "false", "failed", "unsupported", "worst gap"]);
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        let [missed, wrongly] =
            [Count::Missed, Count::False].map(|count| rate(cell.counts.rate(count)));
        let [failed, unsupported] =
            [Count::Failed, Count::Unsupported].map(|which| count(cell.counts[which]));
        table.push_cells([
            code(solver),
            missed,
            wrongly,
            failed,
            unsupported,
            optional(cell.wrong_gaps.max()),
        ]);
    }
    table
}

/// Adds the table of rounding and defects, if the run can tell them apart.
fn add_causes(page: &mut Page, results: &Results) {
    let columns = [
        ("only rounding", Count::Rounding),
        ("defects", Count::Defects),
        ("in the verdict", Count::VerdictDefects),
        ("in the relation", Count::RelationDefects),
        ("in the points", Count::PointDefects),
        ("in a number", Count::NumberDefects),
    ];
    let names = ["solver"].into_iter().chain(columns.map(|(name, _)| name));
    let mut table = Table::new(names.chain(["worst, in ulps"]));
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        if !cell.counts.is_graded() {
            return;
        }
        let counts = columns.map(|(_, which)| known(&cell.counts, which));
        let worst = optional(cell.worst_ulps_off());
        table.push_cells([code(solver)].into_iter().chain(counts).chain([worst]));
    }
    let text = format!(
        "A wrong answer is *rounding* if it would be right for some input within {ROUNDING_ULPS} \
         ulps of the one given, and a *defect* otherwise. An ulp is the step from one \
         floating-point number to the next. The table counts pairs. A failure is a defect too, and \
         a dash is a kind of answer that the solver does not give."
    );
    page.heading("Rounding or defect").text(&text).table(&table);
}

/// Adds summary.csv, by_gap.csv and the plots of wrong verdicts, for any kind of question.
/// The solver called `beside` is drawn in every panel of the plot against the gap.
pub fn add_plots(page: &mut Page, results: &Results, beside: &str) -> Result<(), ReportError> {
    page.csv("summary.csv", &summary(results)).csv("by_gap.csv", &by_gap(results));
    let figures = [
        (
            "missed.svg",
            "Missed collisions",
            rates(results, Count::Missed, "Missed collisions", "share of the colliding cases")?,
        ),
        (
            "false.svg",
            "False collisions",
            rates(results, Count::False, "False collisions", "share of the separate cases")?,
        ),
        ("by-gap.svg", "Wrong verdicts against the gap", error_by_gap(results, beside)?),
    ];
    add_figures(page, figures);
    Ok(())
}

fn add_figures<const N: usize>(page: &mut Page, figures: [(&str, &str, Option<String>); N]) {
    for (name, heading, svg) in figures {
        if let Some(svg) = svg {
            page.heading(heading).figure(name, heading, svg);
        }
    }
}

fn add_points(page: &mut Page, results: &Results) -> Result<(), ReportError> {
    let columns =
        [Count::WrongRelation, Count::WrongCount, Count::MissedPoints, Count::FalsePoints];
    let defects = [Count::MissedPointDefects, Count::FalsePointDefects];
    let mut table = Table::new([
        "solver",
        "wrong relation",
        "wrong count",
        "missed points",
        "false points",
        "median point error",
        "missed beyond rounding",
        "false beyond rounding",
    ]);
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        if columns.iter().any(|&count| cell.counts.answered(count).is_some()) {
            let rates = columns.map(|count| rate(cell.counts.rate(count)));
            table.push_cells(
                [code(solver)]
                    .into_iter()
                    .chain(rates)
                    .chain([optional(cell.point_errors.quantile(0.5))])
                    .chain(defects.map(|which| known(&cell.counts, which))),
            );
        }
    }
    if !table.rows().is_empty() {
        let text = "Only some solvers say more than yes or no; `radius-sum` gives no points. Near \
                    a tangency, and on ellipses a few ulps apart, the points hang on the input's \
                    last bit: `reference-1ulp` shows how many are lost to that alone. The last \
                    two columns count the points that rounding does not explain.";
        page.heading("Relations and points").text(text).table(&table);
    }
    let figures = [
        (
            "missed-points.svg",
            "Missed points",
            rates(results, Count::MissedPoints, "Missed points", "share of the true points")?,
        ),
        (
            "false-points.svg",
            "False points",
            rates(results, Count::FalsePoints, "False points", "share of the reported points")?,
        ),
        (
            "point-error.svg",
            "Point error",
            point_errors(results, "Point error", "error over the smaller major semi-axis")?,
        ),
    ];
    add_figures(page, figures);
    Ok(())
}
