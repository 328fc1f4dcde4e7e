//! The report of a comparison on ellipse pairs.

use super::answer::answer;
use super::comparison_claims::{HARDEST, add_claims, hardest_left_out};
use super::ferrari_vs_companion::add_ferrari_vs_companion;
use super::gallery::add_gallery;
use super::overview::{add_overview, headline, intervals};
use super::plots::{error_by_gap, point_errors, rates};
use super::words::{code, count, counted, list, percent};
use super::{Page, ReportError, focus};
use crate::format::{by_gap, pair_failures, summary};
use crate::query::ROUNDING_ULPS;
use crate::study::rule::NEEDS_NEW_RUN;
use crate::study::{Count, Kind, Rate, Results};

/// The title of a comparison of the built-in solvers.
pub(super) const COMPARISON_TITLE: &str = "Which ellipse collision tests are wrong?";

/// The whole report of a study on pairs. `opening` is Markdown to stand before the findings, such
/// as a verdict on the user's solver. End it with [`Page::reproduced_by`].
pub(super) fn comparison(
    results: &Results,
    title: &str,
    opening: &[String],
) -> Result<Page, ReportError> {
    if !results.is_graded() {
        return tables_alone(results, title, opening);
    }
    let mut page = Page::new(title);
    page.with_html().bullets(opening.iter().cloned().chain(answer(results)));
    page.text(&format!("{} The section on every solver says what each one does.", terms(true)));
    add_caution(&mut page, results);
    add_claims(&mut page, results);
    focus::add_tables(&mut page, results);
    focus::add_sections(&mut page, results);
    add_overview(&mut page, results);
    add_ferrari_vs_companion(&mut page, results);
    add_plots(&mut page, results, "radius-sum")?;
    add_point_plots(&mut page, results)?;
    add_gallery(&mut page, results);
    page.heading("Method").text(&method(results, &Kind::PAIRS));
    page.csv("intervals.csv", &intervals(results)).csv("failures.csv", &pair_failures(results));
    Ok(page)
}

/// The paragraph that defines a report's terms.
pub(super) fn terms(has_pairs: bool) -> String {
    let (gap, cases) = match has_pairs {
        true => (
            " The *gap* is the share by which both ellipses must grow to touch, and is negative if \
             they overlap.",
            "pairs",
        ),
        false => ("", "quartics"),
    };
    format!(
        "An exact reference judged every answer. A wrong one is *rounding* if it would be right \
         for some input within {ROUNDING_ULPS} *ulps*, the steps from one floating-point number \
         to the next, and a *defect* otherwise.{gap} A *family* is one way of drawing \
         {cases}, and the findings hold only for those of this run."
    )
}

/// Every finding rests on telling rounding from defects, so without that there are only counts.
fn tables_alone(results: &Results, title: &str, opening: &[String]) -> Result<Page, ReportError> {
    let mut page = Page::new(title);
    page.with_html().bullets(opening.iter().cloned()).text(&format!(
        "This page has counts and no findings, since {NEEDS_NEW_RUN}. The counts include rounding."
    ));
    page.table(&headline(results));
    add_plots(&mut page, results, "radius-sum")?;
    add_point_plots(&mut page, results)?;
    page.csv("failures.csv", &pair_failures(results));
    Ok(page)
}

/// Says that the run lacks the hardest families, or else that the gap says nothing of a fault's
/// size on them.
pub(super) fn add_caution(page: &mut Page, results: &Results) {
    let families = results.families().into_iter();
    let thin = list(families.filter(|family| HARDEST.contains(family)).map(code));
    if let Some(left_out) = hardest_left_out(results) {
        page.text(&format!("**A limit:** {left_out}. `--family all` adds them."));
    } else if !thin.is_empty() {
        page.text(&format!(
            "**On {thin}, a large gap does not prove a defect.** An ellipse there can be thinner \
             than one ulp of its length, so rounding alone can open a gap of any size. Go by the \
             count of defects."
        ));
    }
}

/// The paragraph on which cases were used, and what their counts can show.
pub(super) fn method(results: &Results, kind: &Kind) -> String {
    let setup = results.setup();
    let noun = if *kind == Kind::QUARTICS { "quartic" } else { "pair" };
    let pairs = counted(results.case_count(), noun);
    let mut text = if setup.families.is_empty() {
        format!("Each solver met the same {pairs}, which were given and not generated.")
    } else {
        format!(
            "Each solver met the same {pairs} ({} a family, seed {}). A rate describes its \
             family, not anybody's workload: most families are built to be hard.",
            count(setup.pairs),
            setup.seed
        )
    };
    if results.skipped() > 0 {
        text += &format!(" {} more could not be used.", count(results.skipped()));
    }
    let none = Rate { count: 0, out_of: setup.pairs };
    if let Some([_, high]) = none.interval() {
        text += &format!(
            " A count of 0 is no proof: in {} it puts the rate under {}, with 95% confidence.",
            counted(setup.pairs, noun),
            percent(high)
        );
    }
    if *kind == Kind::PAIRS {
        text += " intervals.csv has the 95% interval of each family's rates, and summary.csv has \
                 the wrong relations and numbers too. `ellipse-lab list` describes the built-in \
                 solvers and families.";
    }
    text
}

/// Adds summary.csv, by_gap.csv and the plots of wrong verdicts, for any kind of question.
/// The solver called `beside` is drawn in every panel of the plot against the gap.
pub fn add_plots(page: &mut Page, results: &Results, beside: &str) -> Result<(), ReportError> {
    page.csv("summary.csv", &summary(results)).csv("by_gap.csv", &by_gap(results));
    add_rate_maps(page, results, &RATE_MAPS[..2])?;
    add_figure(
        page,
        "by-gap.svg",
        "Wrong verdicts against the gap",
        error_by_gap(results, beside)?,
    );
    Ok(())
}

/// A heat map's file, its count, its title, and what its shares are of.
type RateMap = (&'static str, Count, &'static str, &'static str);

/// Those of verdicts, and then those of points.
pub(super) const RATE_MAPS: [RateMap; 4] = [
    ("missed.svg", Count::Missed, "Missed collisions", "share of the colliding cases"),
    ("false.svg", Count::False, "False collisions", "share of the separate cases"),
    ("missed-points.svg", Count::MissedPoints, "Missed points", "share of the true points"),
    ("false-points.svg", Count::FalsePoints, "False points", "share of the reported points"),
];

fn add_rate_maps(page: &mut Page, results: &Results, maps: &[RateMap]) -> Result<(), ReportError> {
    for &(name, count, title, label) in maps {
        add_figure(page, name, title, rates(results, count, title, label)?);
    }
    Ok(())
}

/// Adds a section that is one figure, if there is that figure.
pub(super) fn add_figure<'a>(
    page: &'a mut Page,
    name: &str,
    heading: &str,
    svg: Option<String>,
) -> Option<&'a mut Page> {
    svg.map(|svg| page.heading(heading).figure(name, heading, svg))
}

fn add_point_plots(page: &mut Page, results: &Results) -> Result<(), ReportError> {
    add_rate_maps(page, results, &RATE_MAPS[2..])?;
    let svg = point_errors(results, "Point error", "error over the smaller major semi-axis")?;
    add_figure(page, "point-error.svg", "Point error", svg);
    Ok(())
}
