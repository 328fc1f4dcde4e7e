//! The report of `exp-tangency`: its words, tables and claims.

use ellipse_lab::report::Claim;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::score::{Score, Scores, plotted};
use ellipse_lab_experiments::shared::verdict_map::VerdictMap;
use ellipse_lab_experiments::{Failure, Options};

use crate::contact::Side;
use crate::measure::{Measured, SIDES, WITH_POINTS};
use crate::{QUESTION, maps};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let side_length = measured.side_length;
    // Each solver's number of wrong pixels, in the finest map from outside.
    let outside = &measured.scenes[0];
    let not_right = outside.zooms[0].maps.iter().map(VerdictMap::not_right);
    let finest: Vec<(&str, u64)> = outside.solvers.iter().copied().zip(not_right).collect();
    let pixels = words::count((side_length * side_length) as u64);
    let wrong = |&(name, count): &(&str, u64)| format!("`{name}` {}", words::count(count));
    let flawless = words::list(
        finest.iter().filter(|entry| entry.1 == 0).map(|(name, _)| format!("`{name}`")),
    );
    let verdict = if flawless.is_empty() { "none" } else { &flawless };

    let mut page = Page::new(QUESTION);
    page.text(
        "Two ellipses touch. Move one centre through the neighbouring f64s: where does each \
         method change its mind?",
    );
    page.heading("Answer").figure(
        "tangency.svg",
        "Five methods beside the truth, around two contacts",
        maps::poster(measured)?,
    );
    page.text(&format!(
        "Of {pixels} consecutive f64 centres around a contact from outside, the numbers not \
         answered rightly are: {}. Each coordinate is within {} ulps of contact, so these counts include \
         rounding. The wider zooms below show who is still wrong further out.",
        words::list(finest.iter().map(wrong)),
        side_length / 2,
    ));
    page.heading("Method").text(
        "The first ellipse has semi-axes 2.1 and 1.4 and is at (4.7, 5.3); the second has 0.5 and \
         0.65. The truth of every pixel is the reference's, in exact integers. From inside the \
         shapes always collide, so there the question is whether the outlines meet, and only \
         methods that give a relation or points take part.",
    );
    page.text(
        "These are three contacts of one pair: a picture of how each method fails, not a rate. At \
         every zoom the middle pixel is the contact itself, rounded, so a sound method may get \
         that one wrong. `ferrari` and `companion` count what is within rounding of contact as \
         touching, so their errors there are false hits.",
    );
    for mapped in &measured.scenes {
        let title = mapped.scene.title;
        let description = format!("{title}: each solver at four zooms");
        let picture = maps::picture(mapped, side_length)?;
        page.heading(title).figure(&format!("{}.svg", mapped.scene.name), &description, picture);
    }
    add_point_errors(&mut page, measured)?;
    let number = format!(
        "of {pixels} neighbouring centres around one contact, rounding included, the others get \
         these wrong: {}",
        words::list(finest.iter().filter(|entry| entry.1 > 0).map(wrong))
    );
    let question = "Which methods are right at every f64 around a contact?";
    page.add_claim(Claim::new(question, verdict, &number));
    page.csv("maps.csv", &maps::table(&measured.scenes)).reproduced_by(&options.command());
    Ok(page)
}

/// Adds the errors of the points against the overlap.
fn add_point_errors(
    page: &mut Page,
    Measured { overlaps, points, .. }: &Measured,
) -> Result<(), Failure> {
    let score = |solver: &str, side: Side, overlap: f64| {
        Score::on(points, solver, side.family(overlap).name())
    };

    let mut table = Scores::new(&["solver", "side", "overlap"]);
    let mut charts = Vec::new();
    for side in SIDES {
        let chart = |y: Axis, value: fn(Score) -> f64| {
            let chart = Chart::new(
                &format!("from {}", side.name()),
                Axis::log("overlap, as a share of the centres' distance"),
                y,
            );
            WITH_POINTS.iter().fold(chart, |chart, solver| {
                chart.line(
                    solver,
                    overlaps.iter().map(|&overlap| [overlap, value(score(solver, side, overlap))]),
                )
            })
        };
        charts.push(chart(Axis::log("median point error"), |score| {
            score.point_error(0.5).unwrap_or(f64::NAN)
        }));
        let lost = |score: Score| plotted(score.rate(Count::MissedPoints));
        let all =
            WITH_POINTS.iter().flat_map(|solver| overlaps.iter().map(move |&at| (solver, at)));
        let most =
            all.map(|(solver, overlap)| lost(score(solver, side, overlap))).fold(0.01, f64::max);
        charts.push(chart(Axis::linear("points lost").percent().range(0.0, most), lost));
        for (solver, &overlap) in
            WITH_POINTS.iter().flat_map(|solver| overlaps.iter().map(move |at| (solver, at)))
        {
            table.push(&[solver, &side.name(), &overlap], &score(solver, side, overlap));
        }
    }
    page.heading("The points").text(&format!(
        "The same two shapes at {} random contacts for each overlap; from outside, the overlap is \
         minus the gap. `reference-1ulp` shows what moving the input by one ulp costs. From \
         outside, at overlaps of 1e-4 and 1e-12:",
        words::count(points.setup().pairs)
    ));
    page.bullets(WITH_POINTS.map(|solver| {
        let [deep, slight] = [1e-4, 1e-12].map(|overlap| score(solver, Side::Outside, overlap));
        let [from, to] = [&deep, &slight].map(|score| words::optional(score.point_error(0.5)));
        let lost = words::share(slight.rate(Count::MissedPoints));
        format!(
            "`{solver}` has median errors of {from} and {to}, and at the latter loses {lost} of \
             the points."
        )
    }));
    let explanation = "A point is lost if none is reported within 1e-6 of the smaller ellipse's \
                       size. The errors are of the pairs for which some point was reported; a \
                       median of 0 is not drawn.";
    page.figure(
        "points.svg",
        "Point error against overlap",
        figure("Points near a tangency", explanation, 2, &charts)?,
    );
    page.csv("points.csv", &table.0);
    Ok(())
}
