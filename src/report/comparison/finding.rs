//! The main finding: one table and one figure, of five methods on the hard families.

use super::families::{HardFamily, generated};
use crate::format::Table;
use crate::report::causes::{key, wrong_points, wrong_verdicts};
use crate::report::plots::least_share;
use crate::report::words::{code, counted, list, number};
use crate::report::{Axis, Chart, Page, ReportError, figure};
use crate::study::{Decade, Kind, Results, Tally};

const OF_ELLIPSES: [&str; 5] =
    ["radius-sum", "ferrari-classic", "ferrari", "companion", "certified"];
const OF_ELLIPSOIDS: [&str; 5] =
    ["radius-sum", "ferrari", "companion", "perram-wertheim", "certified"];

/// The figure's family, and the decades of the gap that it draws.
const FAMILY: &str = "tangent";
const DECADES: std::ops::RangeInclusive<i16> = -17..=-2;

/// Adds the table and the figure, as far as the study of this `kind` of pairs has their parts.
pub fn add_finding(page: &mut Page, results: &Results, kind: &Kind) -> Result<(), ReportError> {
    let mut solvers = Vec::from(if *kind == Kind::PAIRS { OF_ELLIPSES } else { OF_ELLIPSOIDS });
    solvers.retain(|solver| results.place(solver).is_some());
    let families: Vec<_> = generated(results, kind).collect();
    if solvers.is_empty() || families.is_empty() {
        return Ok(());
    }
    add_table(page, results, &solvers, &families, *kind == Kind::PAIRS);
    match families.iter().any(|family| family.name == FAMILY) {
        true => add_figure(page, results, &solvers),
        false => Ok(()),
    }
}

/// Adds the table and its key.
fn add_table(
    page: &mut Page,
    results: &Results,
    solvers: &[&str],
    families: &[&HardFamily],
    has_points: bool,
) {
    let header = ["wrong answers".to_owned()].into_iter().chain(solvers.iter().map(|it| code(it)));
    let mut table = Table::new(header);
    let mut add_rows = |things: &str, cell: fn(&Tally) -> String| {
        for family in families {
            let tallies = solvers.iter().filter_map(|solver| results.tally(solver, family.name));
            let label = format!("{} {things}", code(family.name));
            table.push_cells([label].into_iter().chain(tallies.map(cell)));
        }
    };
    add_rows("collisions", wrong_verdicts);
    if has_points {
        add_rows("points", wrong_points);
    }
    let worst_gap = |solver: &&str| {
        let tallies = families.iter().filter_map(|family| results.tally(solver, family.name));
        let worst = tallies.filter_map(|tally| tally.total().wrong_gaps.max()).reduce(f64::max);
        worst.map_or("none".to_owned(), number)
    };
    table.push_cells(["worst gap".to_owned()].into_iter().chain(solvers.iter().map(worst_gap)));

    let kinds =
        families.iter().map(|family| format!("{} ({})", code(family.name), family.in_brief));
    let mut of_rows = format!(
        "The table counts errors on {} of each of these kinds: {}.",
        counted(results.setup().pairs, "pair"),
        list(kinds)
    );
    if solvers.contains(&"ferrari-classic") {
        of_rows += " `ferrari-classic` takes only the unrotated half.";
    }
    let of_gaps = format!(
        "The *gap* is how far a pair is from just touching, as a fraction of its size. The *worst \
         gap* is the largest gap of a wrong yes or no in these rows.{}",
        if has_points { " A dash means that the method gives no points." } else { "" }
    );
    page.table(&table).bullets([of_rows, key(has_points), of_gaps]);
}

/// Adds the figure of wrong verdicts against the size of the gap.
fn add_figure(page: &mut Page, results: &Results, solvers: &[&str]) -> Result<(), ReportError> {
    // A share of 0 has no place on a log axis, so it gets a line of its own under every other.
    let least = least_share(results.setup().pairs / DECADES.len() as u64);
    let none = least / 10.0;
    let shares = (0..).map(|step| libm::exp10(-f64::from(step))).take_while(|it| *it > 2.0 * none);
    let percent = |share: f64| (share, format!("{}%", (100.0 * share) as f32));
    let y = Axis::log("share of the yes-or-no answers that are wrong").range(none, 1.0);
    let y = y.ticks(shares.map(percent).chain([(none, "none".to_owned())]));
    let x = Axis::log("gap: distance from touching, relative to size").range(1e-17, 0.1);
    let x = x.ticks([-15, -12, -9, -6, -3].map(|it| (libm::exp10(it.into()), format!("1e{it}"))));

    let mut chart = Chart::new("", x, y);
    let mut data = Table::new(["solver", "decade", "wrong", "verdicts"]);
    for &solver in solvers {
        let Some(tally) = results.tally(solver, FAMILY) else { continue };
        let point = |exponent: i16| {
            let is_there = |decade: Decade| decade_drawn(decade) == exponent;
            let wrong = tally.sum(|_, decade| is_there(decade)).counts.wrong_verdicts();
            data.push(&[&solver, &i32::from(exponent), &wrong.count, &wrong.out_of]);
            let middle = libm::exp10(f64::from(exponent) + 0.5);
            [middle, wrong.share().map_or(f64::NAN, |share| share.max(none))]
        };
        chart = chart.line(solver, DECADES.map(point));
    }
    let title = "Errors on the tangent pairs, which nearly touch";
    page.figure("tangent-by-gap.svg", title, figure(title, "", 1, &[chart])?);
    let limit = |solver: &&str| {
        let worst = results.tally(solver, FAMILY)?.total().wrong_gaps.max()?;
        Some(format!("{} for {}", number(worst), code(solver)))
    };
    let mut caption =
        "The figure shows the `tangent` pairs, with one marker for each power of ten of \
                       the gap. The leftmost marker includes exact contact."
            .to_owned();
    let limits = list(solvers.iter().filter_map(limit));
    if !limits.is_empty() {
        caption += &format!(" On these pairs, the worst gap is {limits}.");
    }
    page.csv("tangent-by-gap.csv", &data).text(&caption);
    Ok(())
}

/// The decade under which the figure counts a gap.
fn decade_drawn(Decade { sign, exponent }: Decade) -> i16 {
    if sign == 0 { *DECADES.start() } else { exponent.clamp(*DECADES.start(), *DECADES.end()) }
}
