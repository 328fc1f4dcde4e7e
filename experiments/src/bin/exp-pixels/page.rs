//! The report of `exp-pixels`: its words, tables and claims.

use ellipse_lab::format::{Field, PAIR_COLUMNS, Table};
use ellipse_lab::report::Claim;
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab_experiments::shared::game::{LIKE_ASPECT, NARROW_ASPECT};
use ellipse_lab_experiments::shared::recipe::recipe_credit;
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::shared::verdict_map::{VerdictMap, grid};
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::measure::{DeepestMiss, MAP_SIDE, Measured, SOLVERS};
use crate::misses::Misses;
use crate::{QUESTION, tables};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let &Measured { pairs, ref misses, .. } = measured;
    let [classic, ..] = misses;
    let overall = &classic[0];
    let by_cause = &classic[1..];
    let worst = by_cause.iter().max_by_key(|row| row.missed_by(1.0).count).unwrap_or(overall);
    let acceptable = overall.missed_by(1.0).count == 0;
    let in_words = |row: &Misses| {
        format!(
            "it misses {} collisions by a pixel or more, and the deepest miss is {} pixels",
            words::share(row.missed_by(1.0)),
            words::optional(row.depths()[1])
        )
    };
    let ordinary = format!("with the shapes placed anywhere, {}", in_words(overall));
    let hard = format!("with {}, {}", worst.family, in_words(worst));

    let mut page = Page::new(QUESTION);
    page.text(&recipe_credit()).text(
        "The gist's author finds its error large, but acceptable when one unit is one pixel. We \
         read that as: no collision that it misses is a whole pixel deep.",
    );
    page.heading("Answer").text(&format!(
        "**{}**: {ordinary}. Its worst case: {hard}. When one shape slides through the other along a \
         row of pixels, the hit flickers off and on in {} slides; {} do so away from the one step \
         where the centres share their x.",
        if acceptable { "Yes" } else { "No" },
        counts(overall.flickering()[0]),
        words::count(overall.flickering()[1].count),
    ));
    let total =
        |rows: &[Misses], part: fn(&Misses) -> u64| words::count(rows.iter().map(part).sum());
    page.table(&tables::by_cause(classic))
        .bullets(SOLVERS.iter().zip(misses).map(|(solver, rows)| {
        let parts: [fn(&Misses) -> u64; 4] = [
            |row| row.misses.len() as u64,
            |row| row.false_hits,
            |row| row.failed,
            |row| row.flickering()[0].count,
        ];
        let [missed, false_hits, failed, flickering] = parts.map(|part| total(rows, part));
        format!(
            "`{solver}`, over all the rows, rounding included: {missed} missed, {false_hits} false, \
             {failed} failed, {flickering} flickering slides."
        )
    }));
    let explanation =
        "ferrari-classic. A line ends near its deepest miss; a cause with no miss has none.";
    page.figure(
        "depths.svg",
        "How deep the misses are",
        figure("How deep the misses are", explanation, 1, &[depth_chart(classic)])?,
    );
    add_deepest_misses(&mut page, &measured.deepest)?;
    page.heading("Method").text(&format!(
        "`companion-classic` is the same recipe, but finds the roots as eigenvalues and tries the \
         real part of each, real or not. `ferrari` is a careful method. Each row has {} \
         axis-aligned pairs. Semi-axes run from 1 to 150 pixels in halves, and \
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
    let claim = "The quartic program's error is large, but acceptable when one unit is one pixel";
    let evidence = format!("we read that as no miss a whole pixel deep; {ordinary}");
    let claim = Claim::new(claim, verdict(acceptable), &evidence);
    page.add_claim(claim.from_source(sources::GIST).on_hard_inputs(&hard));
    page.csv("pixels.csv", &tables::every_row(misses, pairs)).reproduced_by(&options.command());
    Ok(page)
}

fn depth_chart(rows: &[Misses]) -> Chart {
    let mut chart = Chart::new(
        "",
        Axis::log("depth in pixels").range(0.1, 200.0),
        Axis::log("collisions missed by at least this").percent(),
    );
    for row in rows {
        let depths = (-8..=18).map(|step| libm::exp10(f64::from(step) / 8.0));
        if !row.misses.is_empty() {
            chart =
                chart.line(&row.family, depths.map(|depth| [depth, plotted(row.missed_by(depth))]));
        }
    }
    chart
}

/// Adds each cause's deepest miss, as a pair file and as maps of the places around it.
fn add_deepest_misses(page: &mut Page, deepest: &[DeepestMiss]) -> Result<(), Failure> {
    let mut maps = grid(["the truth"].into_iter().chain(SOLVERS), ["apart", "colliding"]);
    let mut table = Table::new(["family"].into_iter().chain(PAIR_COLUMNS).chain(["depth"]));
    for miss in deepest {
        let label = format!("{}: missed {} pixels deep", miss.cause, words::number(miss.depth));
        let truth = VerdictMap::panel_of_truth(&miss.truths);
        maps.row(
            &label,
            miss.pair,
            [truth].into_iter().chain(miss.maps.iter().map(VerdictMap::panel)),
        );
        let mut cells = vec![miss.cause.clone()];
        cells.extend(miss.pair.numbers().as_flattened().iter().map(Field::cell));
        cells.push(miss.depth.cell());
        table.push_cells(cells);
    }
    let explanation = format!(
        "The second centre (the dot) at every pixel of a square {MAP_SIDE} wide, with the deepest \
         miss in the middle."
    );
    page.figure(
        "misses.svg",
        "Maps around the deepest misses",
        maps.figure("Around each cause's deepest miss", &explanation)?,
    );
    page.csv("deepest.csv", &table);
    Ok(())
}
