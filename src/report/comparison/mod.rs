//! The report of a comparison on pairs of ellipses or of ellipsoids.

mod answer;
mod claims;
mod families;
mod ferrari_vs_companion;
mod finding;

pub use claims::{GIST, ORDINARY, ordinary_and_hard};
pub use ferrari_vs_companion::FERRARI_OR_COMPANION;
pub use finding::add_finding;

use super::causes::wrong_points;
use super::gallery::add_gallery;
use super::method::{add_caution, method, terms_of};
use super::overview::{POINT_ERROR, add_overview, headline, intervals};
use super::plots::{add_plots, point_errors};
use super::words::code;
use super::{Page, ReportError};
use crate::format::{Table, shape_failures};
use crate::query::POINT_TOLERANCE;
use crate::study::rule::NEEDS_NEW_RUN;
use crate::study::{Count, Kind, KindResults, Results};

/// The title of a comparison of the built-in solvers.
pub(super) fn comparison_title(kind: &Kind) -> String {
    format!("Which {} collision tests are wrong?", kind.shape().unwrap_or_default())
}

/// The whole report of a study on pairs. `opening` is Markdown to stand before the findings, such
/// as a verdict on the user's solver. End it with [`Page::reproduced_by`].
pub(super) fn comparison(
    KindResults { kind, results, .. }: &KindResults,
    title: &str,
    opening: &[String],
) -> Result<Page, ReportError> {
    let mut page = Page::new(title);
    page.csv("failures.csv", &shape_failures(results, kind));
    if results.is_graded() {
        add_findings(&mut page, results, kind, opening)?;
    } else {
        // Every finding rests on telling rounding from defects.
        page.bullets(opening.iter().cloned()).text(&format!(
            "This page has counts and no findings, since {NEEDS_NEW_RUN}. The counts include \
             rounding."
        ));
        page.table(&headline(results));
        add_plots(&mut page, results, "radius-sum")?;
        add_points(&mut page, results)?;
    }
    page.glossary(terms_of(results, kind));
    Ok(page)
}

fn add_findings(
    page: &mut Page,
    results: &Results,
    kind: &Kind,
    opening: &[String],
) -> Result<(), ReportError> {
    let [mut first, mut others] =
        [answer::main_advice(results, kind), answer::on_the_others(results, kind)];
    if first.is_empty() {
        first.append(&mut others);
    }
    page.bullets(opening.iter().cloned().chain(first));
    add_finding(page, results, kind)?;
    if *kind == Kind::PAIRS {
        ferrari_vs_companion::add_section(page, results);
    }
    if !others.is_empty() {
        page.heading("The other solvers").bullets(others);
    }
    families::add_sections(page, results, kind);
    if *kind == Kind::PAIRS {
        claims::add_section(page, results);
    }
    add_overview(page, results, kind);
    add_plots(page, results, "radius-sum")?;
    add_points(page, results)?;
    add_gallery(page, results, false);
    page.heading("Method").text(&method(results, kind));
    add_caution(page, results, kind);
    page.csv("intervals.csv", &intervals(results));
    Ok(())
}

/// Adds the wrong points of each family and the sizes of the errors, if any solver gives points.
fn add_points(page: &mut Page, results: &Results) -> Result<(), ReportError> {
    let Some(errors) = point_errors(results, "Point error", "point error")? else { return Ok(()) };
    let pooled = results.pooled_by_solver();
    let with_points = pooled.filter(|(_, tally)| tally.total().counts[Count::PointsAnswered] > 0);
    let solvers: Vec<&str> = with_points.map(|(solver, _)| solver).collect();
    let mut table =
        Table::new(["family".to_owned()].into_iter().chain(solvers.iter().map(|it| code(it))));
    for family in results.families() {
        let cells = solvers.iter().filter_map(|solver| results.tally(solver, family));
        table.push_cells([code(family)].into_iter().chain(cells.map(wrong_points)));
    }
    page.heading("Intersection points, by family").text(&format!(
        "A reported point is right if its distance from a true one is within the tolerance, which \
         by default is {POINT_TOLERANCE:e} of the smaller ellipse's major semi-axis. A solver that \
         calls two different ellipses identical misses all of their points. Ellipses that truly \
         are identical share infinitely many points, so they are not in these counts; a wrong \
         answer on them is in the column `wrong_count` of summary.csv. {POINT_ERROR}"
    ));
    page.folded("Missed and false points on each family", |page| _ = page.table(&table));
    page.folded("Point errors on each family", |page| {
        page.figure("point-error.svg", "Each solver's point errors on each family", errors);
    });
    Ok(())
}
