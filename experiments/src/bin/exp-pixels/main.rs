//! Is the classic recipe good enough for a game, where an error under a pixel cannot be seen?

mod game;
mod misses;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use crate::game::{Cause, LIKE_ASPECT, NARROW_ASPECT, Slide, anywhere};
use crate::misses::Measured;
use ellipse_lab::format::{Field, PAIR_COLUMNS, Table};
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::{Pair, collide};
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::verdict_map::{VerdictMap, grid, square};
use ellipse_lab_experiments::shared::{RECIPE_CREDIT, solvers};
use ellipse_lab_experiments::{Failure, Options, verdict};
use rayon::prelude::*;

/// The subject, and the control.
const SOLVERS: [&str; 2] = ["ferrari-classic", "ferrari"];

fn main() -> ExitCode {
    ellipse_lab_experiments::run(
        "pixels",
        "Is the classic recipe's error acceptable in pixels?",
        |options, ()| report(options),
    )
}

/// The CSV table of every solver on every family.
fn tabulate(measured: &[Vec<Measured>; 2], pairs: u64) -> Table {
    let header = "solver,cause,pairs,colliding_answered,missed,missed_by_a_pixel,median_depth,max_depth,false,failed,slides,flickering,flickering_elsewhere,flickers,colliding_steps,missed_steps,failed_steps";
    let mut table = Table::new(header.split(','));
    for (solver, m) in SOLVERS
        .iter()
        .zip(measured)
        .flat_map(|(solver, rows)| rows.iter().map(move |m| (solver, m)))
    {
        let sums: [fn(&Slide) -> u64; 4] =
            [|s| s.flickers, |s| s.colliding, |s| s.missed, |s| s.failed];
        let cells = [solver.to_string(), m.family.clone()]
            .into_iter()
            .chain(
                [pairs, m.colliding, m.missed_by(0.0).count, m.missed_by(1.0).count]
                    .map(|count| count.cell()),
            )
            .chain(m.depths().map(|depth| depth.cell()))
            .chain([m.false_hits, m.failed, m.slides.len() as u64].map(|count| count.cell()))
            .chain(m.flickering().map(|rate| rate.count.cell()))
            .chain(sums.map(|part| m.slides.iter().map(part).sum::<u64>().cell()));
        table.push_cells(cells);
    }
    table
}

/// Adds each cause's deepest miss, as a pair file and as maps of the places around it.
fn deepest_misses(
    page: &mut Page,
    solvers: &[AnySolver],
    by_cause: &[Measured],
) -> Result<(), Failure> {
    let mut maps = grid(["the truth"].into_iter().chain(SOLVERS), ["apart", "colliding"]);
    let mut table = Table::new(["family"].into_iter().chain(PAIR_COLUMNS).chain(["depth"]));
    for (cause, &(depth, pair)) in
        by_cause.iter().filter_map(|m| Some((&m.family, m.misses.first()?)))
    {
        let pairs = square(&pair, 170, [1.0; 2])?;
        let truths: Vec<bool> =
            pairs.iter().map(|pair| collide(&pair.first, &pair.second)).collect();
        let panels = solvers.iter().map(|solver| {
            VerdictMap::new(&pairs, &truths, |pair| solver.verdict(pair).collide()).panel()
        });
        let label = format!("{cause}: missed {} pixels deep", words::number(depth));
        maps.row(&label, pair, [VerdictMap::panel_of_truth(&truths)].into_iter().chain(panels));
        table.push_cells(
            [cause.clone()]
                .into_iter()
                .chain(pair.numbers().concat().iter().chain([&depth]).map(Field::cell)),
        );
    }
    let explanation = "The second centre (the dot) at every pixel of a square 170 wide, with the \
                       deepest miss in the middle.";
    page.figure(
        "misses.svg",
        "Maps around the deepest misses",
        maps.svg("Around each cause's deepest miss", explanation)?,
    );
    page.csv("deepest.csv", &table);
    Ok(())
}

fn report(options: &Options) -> Result<Page, Failure> {
    let solvers = solvers(&SOLVERS)?;
    let pairs = options.pairs(40_000, 1000);
    let mut measured = [Vec::new(), Vec::new()];
    for family in [anywhere()].into_iter().chain(Cause::ALL.map(Cause::family)) {
        let cases: Vec<Pair> = (0..pairs)
            .into_par_iter()
            .filter_map(|index| family.case(options.seed, index))
            .collect();
        for (solver, rows) in solvers.iter().zip(&mut measured) {
            rows.push(Measured::of(solver.as_ref(), &family, &cases)?);
        }
    }
    let [classic, control] = &measured;
    let overall = &classic[0];
    let by_cause = &classic[1..];
    let worst = by_cause.iter().max_by_key(|m| m.missed_by(1.0).count).unwrap_or(overall);
    let deepest = classic.iter().filter_map(|m| m.depths()[1]).reduce(f64::max);
    let acceptable = deepest.is_none_or(|depth| depth < 1.0);

    let mut shown = Table::new([
        "cause",
        "collisions missed",
        "by a pixel or more",
        "median depth",
        "largest depth",
        "slides that flicker",
        "away from the shared x",
    ]);
    let mut chart = Chart::new(
        "",
        Axis::log("depth in pixels").range(0.1, 200.0),
        Axis::log("collisions missed by at least this").percent(),
    );
    for m in classic {
        let [median, max] = m.depths().map(words::optional);
        shown.push(&[
            &m.family,
            &words::rate(m.missed_by(0.0)),
            &counts(m.missed_by(1.0)),
            &median,
            &max,
            &counts(m.flickering()[0]),
            &counts(m.flickering()[1]),
        ]);
        let depths = (-8..=18).map(|step| libm::exp10(f64::from(step) / 8.0));
        if !m.misses.is_empty() {
            chart = chart.line(&m.family, depths.map(|depth| [depth, plotted(m.missed_by(depth))]));
        }
    }
    let number = format!(
        "it misses {} collisions by a pixel or more, and {} with {}; the deepest miss is {} pixels",
        counts(overall.missed_by(1.0)),
        counts(worst.missed_by(1.0)),
        worst.family,
        words::optional(deepest)
    );

    let mut page = Page::new("Is the classic recipe's error acceptable in pixels?");
    page.text(
        "`ferrari-classic` is said to be accurate enough when one unit is one pixel. Here that is \
         taken to mean that no collision it misses is a whole pixel deep.",
    );
    page.heading("Answer").text(&format!(
        "**{}**: {number}. At any depth it misses {}, and {} slides along a row flicker; {} do so \
         away from the one step where the centres share their x.",
        if acceptable { "Yes" } else { "No" },
        words::rate(overall.missed_by(0.0)),
        counts(overall.flickering()[0]),
        words::count(overall.flickering()[1].count),
    ));
    let total =
        |rows: &[Measured], part: fn(&Measured) -> u64| words::count(rows.iter().map(part).sum());
    page.table(&shown).bullets(SOLVERS.iter().zip([classic, control]).map(|(solver, rows)| {
        let parts: [fn(&Measured) -> u64; 4] = [
            |m| m.misses.len() as u64,
            |m| m.false_hits,
            |m| m.failed,
            |m| m.flickering()[0].count,
        ];
        let [missed, false_hits, failed, flickering] = parts.map(|part| total(rows, part));
        format!(
            "`{solver}`, over all the rows: {missed} missed, {false_hits} false, {failed} failed, \
             {flickering} flickering slides."
        )
    }));
    let explanation =
        "ferrari-classic. A line ends near its deepest miss; a cause with no miss has none.";
    page.figure(
        "depths.svg",
        "How deep the misses are",
        figure("How deep the misses are", explanation, 1, &[chart])?,
    );
    deepest_misses(&mut page, &solvers, by_cause)?;
    page.heading("Method").text(RECIPE_CREDIT).text(&format!(
        "Each row has {} axis-aligned pairs. Semi-axes run from 1 to 150 pixels in halves, and \
         centres are whole pixels, uniform over the places where the bounding boxes overlap. \
         `anywhere` is just that; each other row keeps the pairs with one cause, the first that \
         applies: centres with the same x, or the same y; ratios of width to height within a \
         factor of {LIKE_ASPECT}; an aspect of {NARROW_ASPECT} or more. The truth is the exact \
         test's. The depth is the shortest move that parts the shapes, from the reference.",
        words::count(pairs)
    ));
    page.text(
        "In one pair in twenty, the second shape also slides through the first along its row, a \
         pixel at a time. The true hits are one unbroken run, so a slide *flickers* if the \
         reported hits are more than one. A slide keeps its row but not its column, so every \
         slide passes through a shared x once; the last column leaves that step out.",
    );
    page.claim(
        "The classic recipe's error is acceptable when one unit is one pixel",
        verdict(acceptable),
        &number,
    );
    page.csv("pixels.csv", &tabulate(&measured, pairs)).reproduced_by(&options.command());
    Ok(page)
}
