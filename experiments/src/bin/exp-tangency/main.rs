//! What failure looks like: each solver's answer at every f64 around a contact.

mod contact;

use std::process::ExitCode;

use crate::contact::Side;
use ellipse_lab::format::Table;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::study::{Count, Study};
use ellipse_lab_experiments::shared::score::{Score, Scores, plotted};
use ellipse_lab_experiments::shared::solvers;
use ellipse_lab_experiments::shared::verdict_map::{Pixel, VerdictMap, grid, square};
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

const WITH_POINTS: [&str; 4] = ["ferrari-classic", "ferrari", "companion", "reference-1ulp"];
const WITH_VERDICTS: [&str; 7] = [
    "radius-sum",
    "ferrari-classic",
    "ferrari",
    "companion",
    "perram-wertheim",
    "gjk",
    "certified",
];
const WITH_RELATIONS: [&str; 4] = ["ferrari-classic", "ferrari", "companion", "certified"];
/// The solvers, and the scenes and zooms, of the small picture.
const POSTER: [&str; 4] = ["ferrari-classic", "ferrari", "gjk", "certified"];
const POSTER_ROWS: [(&str, i32); 2] = [("outside", 0), ("abreast", 27)];

/// Each scene's name, side, contact normal and description.
const SCENES: [(&str, Side, [f64; 2], &str); 3] = [
    ("outside", Side::Outside, [1.0, 1.37], "Touching from outside"),
    ("inside", Side::Inside, [1.0, 1.37], "Touching from inside"),
    ("abreast", Side::Outside, [1.0, 0.0], "Touching side by side"),
];
/// A pixel is 2 to these powers of ulps wide.
const ZOOMS: [i32; 4] = [0, 12, 27, 42];
/// The distance between f64s from 4 to 8, where the centres lie.
const ULP: f64 = 4.0 * f64::EPSILON;

fn main() -> ExitCode {
    ellipse_lab_experiments::run("tangency", "What does failure look like?", |options, ()| {
        report(options)
    })
}

struct Maps {
    /// An SVG for each scene.
    figures: Vec<String>,
    poster: String,
    /// Each solver's number of wrong pixels in the finest map from outside.
    finest: Vec<(&'static str, u64)>,
}

fn maps(side_length: usize, table: &mut Table) -> Result<Maps, Failure> {
    let mut poster = grid(["the truth"].into_iter().chain(POSTER), ["apart", "colliding"]);
    let mut figures = vec![];
    let mut finest = vec![];
    let how = format!(
        "Each square is {side_length} by {side_length} places for the small ellipse's centre, \
         around a contact."
    );
    for (scene, side, normal, title) in SCENES {
        let (names, key) = match side {
            Side::Outside => (&WITH_VERDICTS[..], ["apart", "colliding"]),
            Side::Inside => (&WITH_RELATIONS[..], ["clear inside", "outlines meet"]),
        };
        let pair = side.pair(normal, 0.0).ok_or("no contact")?;
        let mut figure = grid(["the truth"].iter().chain(names).copied(), key);
        for zoom in ZOOMS {
            let step = libm::scalbn(ULP, zoom);
            let pairs = square(&pair, side_length, [step; 2])?;
            let truths: Vec<bool> =
                pairs.par_iter().map(|pair| side.truth(pair)).collect::<Result<_, _>>()?;
            let mut panels = vec![("", VerdictMap::panel_of_truth(&truths))];
            for (&name, solver) in names.iter().zip(solvers(names)?) {
                let map = VerdictMap::new(&pairs, &truths, |pair| side.says(solver.as_ref(), pair));
                let [missed, false_hits, failed] =
                    [Pixel::Missed, Pixel::False, Pixel::Failed].map(|kind| map.count(kind));
                let meeting = truths.iter().filter(|&&truth| truth).count();
                table.push(&[
                    &scene,
                    &step,
                    &name,
                    &pairs.len(),
                    &meeting,
                    &missed,
                    &false_hits,
                    &failed,
                ]);
                finest.extend(((scene, zoom) == POSTER_ROWS[0]).then(|| (name, map.not_right())));
                panels.push((name, map.panel()));
            }
            let label = match zoom {
                0 => format!("One pixel is one f64 ({})", words::number(step)),
                _ => format!("One pixel is {}", words::number(step)),
            };
            if POSTER_ROWS.contains(&(scene, zoom)) {
                let chosen =
                    panels.iter().filter(|(name, _)| name.is_empty() || POSTER.contains(name));
                poster.row(
                    &format!("{title}. {label}"),
                    pair,
                    chosen.map(|(_, panel)| panel.clone()),
                );
            }
            figure.row(&label, pair, panels.into_iter().map(|(_, panel)| panel));
        }
        figures.push(figure.svg(title, &how)?);
    }
    Ok(Maps {
        figures,
        poster: poster.svg("Do these two ellipses collide? Four methods beside the truth", &how)?,
        finest,
    })
}

/// Adds the errors of the points against the overlap.
fn point_errors(options: &Options, page: &mut Page) -> Result<(), Failure> {
    let sides = [Side::Outside, Side::Inside];
    let pairs = options.pairs(1000, 40);
    let overlaps: Vec<f64> = (1..=15).map(|digits| 1.0 / 10u64.pow(digits) as f64).collect();
    let families =
        sides.iter().flat_map(|side| overlaps.iter().map(|&overlap| side.family(overlap)));
    let results =
        Study::new(solvers(&WITH_POINTS)?, families).seed(options.seed).pairs(pairs).run()?;
    let score = |solver: &str, side: Side, overlap: f64| {
        Score::on(&results, solver, side.family(overlap).name())
    };

    let mut table = Scores::new(&["solver", "side", "overlap"]);
    let mut charts = Vec::new();
    for side in sides {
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
        charts.push(chart(Axis::linear("points lost").percent(), |score| {
            plotted(score.rate(Count::MissedPoints))
        }));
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
        words::count(pairs)
    ));
    page.bullets(WITH_POINTS.map(|solver| {
        let [deep, slight] = [1e-4, 1e-12].map(|overlap| score(solver, Side::Outside, overlap));
        let [from, to] = [&deep, &slight].map(|score| words::optional(score.point_error(0.5)));
        let lost = words::rate(slight.rate(Count::MissedPoints));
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

fn report(options: &Options) -> Result<Page, Failure> {
    let side_length = options.either(256, 48);
    let mut table =
        Table::new(["scene", "step", "solver", "pixels", "meeting", "missed", "false", "failed"]);
    let Maps { figures, poster, finest } = maps(side_length, &mut table)?;
    let pixels = words::count((side_length * side_length) as u64);
    let wrong = |&(name, count): &(&str, u64)| format!("`{name}` {}", words::count(count));
    let flawless = words::list(
        finest.iter().filter(|entry| entry.1 == 0).map(|(name, _)| format!("`{name}`")),
    );
    let verdict = if flawless.is_empty() { "none" } else { &flawless };

    let mut page = Page::new("What does failure look like?");
    page.text(
        "Two ellipses touch. Move one centre through the neighbouring f64s: where does each \
         method change its mind?",
    );
    page.heading("Answer").figure(
        "tangency.svg",
        "Four methods beside the truth, around two contacts",
        poster,
    );
    page.text(&format!(
        "Of {pixels} consecutive f64 centres around a contact from outside, the numbers not \
         answered rightly are: {}.",
        words::list(finest.iter().map(wrong))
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
    for ((scene, _, _, title), image) in SCENES.iter().zip(figures) {
        page.heading(title).figure(
            &format!("{scene}.svg"),
            &format!("{title}: each solver at four zooms"),
            image,
        );
    }
    point_errors(options, &mut page)?;
    let number = format!(
        "wrong of {pixels}: {}",
        words::list(finest.iter().filter(|entry| entry.1 > 0).map(wrong))
    );
    page.claim("Which methods are right at every f64 around a contact?", verdict, &number);
    page.csv("maps.csv", &table).reproduced_by(&options.command());
    Ok(page)
}
