//! How round must two ellipses be for the sum of their radii along the line of centres to do?

mod reach;

use std::process::ExitCode;

use crate::reach::{Reach, draw_regions, sampled_misses};
use ellipse_lab::family::Draw;
use ellipse_lab::format::Table;
use ellipse_lab::reference::Analysis;
use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::{Page, words};
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;
use ellipse_lab::{Ellipse, Pair};
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::solvers;
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

const ASPECTS: [f64; 12] = [1.0, 1.05, 1.1, 1.15, 1.25, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0, 10.0];
const ANGLES: [f64; 7] = [90.0, 75.0, 60.0, 45.0, 30.0, 15.0, 0.0];
const SMALL_ERROR: f64 = 0.01;
const NO_VERDICT: &str = "radius-sum gave no verdict";

/// The second ellipse's name, and its semi-axes where the first has 1 and 1 / aspect.
type Partner = (&'static str, fn(f64) -> [f64; 2]);
const TWIN: Partner = ("the same shape and size", |aspect| [1.0, 1.0 / aspect]);
const PARTNERS: [Partner; 3] = [
    TWIN,
    ("the same shape, a quarter the size", |aspect| [0.25, 0.25 / aspect]),
    ("a circle of the same area", |aspect| [1.0 / aspect.sqrt(); 2]),
];

fn main() -> ExitCode {
    ellipse_lab_experiments::run("aspect", "Is radius-sum fine for near-circles?", |options, ()| {
        report(options)
    })
}

fn shapes(partner: Partner, aspect: f64, degrees: f64) -> Result<Pair, Failure> {
    let [a, b] = partner.1(aspect);
    Ok(Pair::new(
        Ellipse::new(0.0, 0.0, 1.0, 1.0 / aspect)?,
        Ellipse::new(0.0, 0.0, a, b)?.with_degrees(degrees)?,
    ))
}

fn reach(
    solver: &dyn Solver,
    partner: Partner,
    aspect: f64,
    degrees: f64,
) -> Result<Reach, Failure> {
    Ok(Reach::of(solver, shapes(partner, aspect, degrees)?).ok_or(NO_VERDICT)?)
}

/// The largest aspect, to a thousandth, at which `error` is small at every angle.
fn limit(solver: &dyn Solver, partner: Partner, error: fn(&Reach) -> f64) -> Result<f64, Failure> {
    let mut fine = 1000;
    let mut too_long = 5096;
    while too_long - fine > 1 {
        let middle = (fine + too_long) / 2;
        let errors = ANGLES
            .par_iter()
            .map(|&angle| Ok(error(&reach(solver, partner, f64::from(middle) / 1e3, angle)?)));
        let is_fine =
            errors.collect::<Result<Vec<f64>, Failure>>()?.iter().all(|&error| error < SMALL_ERROR);
        *(if is_fine { &mut fine } else { &mut too_long }) = middle;
    }
    Ok(f64::from(fine) / 1e3)
}

struct Setting {
    aspect: f64,
    angle: f64,
    missed: Rate,
    missed_area: f64,
    worst_gap: f64,
}

fn report(options: &Options) -> Result<Page, Failure> {
    let solver = solvers(&["radius-sum"])?.remove(0);
    let tries = options.pairs(200_000, 10_000);
    let solver = solver.as_ref();
    let grid: Vec<_> =
        ANGLES.iter().flat_map(|&angle| ASPECTS.map(|aspect| (aspect, angle))).collect();
    let measure = |(index, &(aspect, angle)): (usize, &(f64, f64))| {
        let reach = reach(solver, TWIN, aspect, angle)?;
        let draw = Draw::new(options.seed, "aspect", 1, index as u64);
        let missed =
            sampled_misses(solver, &shapes(TWIN, aspect, angle)?, draw, tries).ok_or(NO_VERDICT)?;
        let worst_gap =
            reach.worst_pair().map_or(Ok(0.0), |pair| Analysis::of(&pair)?.gap())?.abs();
        Ok(Setting { aspect, angle, missed, missed_area: reach.missed_area(), worst_gap })
    };
    let settings: Vec<Setting> =
        grid.par_iter().enumerate().map(measure).collect::<Result<_, Failure>>()?;
    let mut table =
        Table::new(["aspect", "degrees", "colliding", "missed", "missed_area", "worst_gap"]);
    for s in &settings {
        table.push(&[
            &s.aspect,
            &s.angle,
            &s.missed.out_of,
            &s.missed.count,
            &s.missed_area,
            &s.worst_gap,
        ]);
    }

    let mut limits = Table::new(["partner", "aspect_for_worst_gap", "aspect_for_miss_rate"]);
    let mut shown = Table::new([
        "the other ellipse",
        "worst gap under 1% up to aspect",
        "under 1% missed up to aspect",
    ]);
    let mut safe = f64::INFINITY;
    for partner in PARTNERS {
        let by_gap = limit(solver, partner, Reach::worst_gap)?;
        let by_rate = limit(solver, partner, Reach::missed_area)?;
        [&mut limits, &mut shown]
            .into_iter()
            .for_each(|table| table.push(&[&partner.0, &by_gap, &by_rate]));
        safe = safe.min(by_gap).min(by_rate);
    }
    let at_worst_angle = |aspect: f64| {
        let worst = settings
            .iter()
            .filter(|s| s.aspect == aspect)
            .max_by(|p, q| p.worst_gap.total_cmp(&q.worst_gap));
        worst.map_or_else(String::new, |s| {
            let missed = words::rate(s.missed);
            let gap = words::number(s.worst_gap);
            format!(
                "At aspect {aspect} and {} degrees it misses {missed} of the collisions, at gaps \
                 up to {gap}.",
                s.angle
            )
        })
    };

    let heat = |title: &str, value: fn(&Setting) -> f64| HeatMap {
        title: title.to_owned(),
        columns: (
            "aspect ratio of both ellipses".to_owned(),
            ASPECTS.map(|aspect| aspect.to_string()).to_vec(),
        ),
        rows: ("angle between them".to_owned(), ANGLES.map(|angle| format!("{angle}°")).to_vec()),
        values: settings.iter().map(value).collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    let maps = [
        heat("Collisions missed", |s| plotted(s.missed)),
        heat("Worst gap of a miss", |s| s.worst_gap),
    ];
    let regions = [(1.5, 90.0), (3.0, 30.0), (3.0, 90.0), (10.0, 60.0)].map(|(aspect, angle)| {
        Ok((format!("aspect {aspect}, {angle}°"), reach(solver, TWIN, aspect, angle)?))
    });
    let regions: Vec<_> = regions.into_iter().collect::<Result<_, Failure>>()?;
    let key = "They collide when the second centre is in the shaded area. Red is missed; the \
               dashed ellipse is the deepest miss.";

    let mut page = Page::new("Is radius-sum fine for near-circles?");
    page.text(
        "The shortcut adds the two ellipses' radii along the line of centres. That is exact for \
         circles, and is often said to be good enough for shapes that are nearly circles. How \
         nearly?",
    );
    page.heading("Answer").text(&format!(
        "**Up to an aspect of {safe}, both its miss rate and its worst gap stay under 1%**, at \
         every angle and with every partner that was tried. A gap of 1% means that both ellipses \
         must shrink by 1% to come apart."
    ));
    page.table(&shown).bullets([1.5, 2.0, 5.0].map(at_worst_angle));
    let explanation = "Two ellipses of the same shape and size. White is no miss; the colours are \
                       on a logarithmic scale.";
    let heat = heat_maps("What radius-sum misses", explanation, &maps);
    page.figure("aspect.svg", "Miss rate and worst gap over aspect ratio and angle", heat);
    let regions = draw_regions("The centres that radius-sum misses", key, &regions);
    page.figure("region.svg", "The region of missed centres around four pairs", regions);
    page.heading("Method").text(&format!(
        "For each aspect and angle, {} second centres are drawn uniformly from a box around the \
         first ellipse, and the miss rate is over those that the exact test says collide. \
         Separately, the solver's verdict is bisected along rays to the contacts at every sixth \
         of a degree of the normal. That outlines the missed region, whose share of the area \
         (`missed_area`) checks the sampled rate; the reference gives the gap of its deepest \
         point. The limits bisect the aspect on those outlines, taking the worst of the angles in \
         the figure.",
        words::count(tries)
    ));
    let verdict = if safe > 1.0 { format!("true up to aspect {safe}") } else { "false".to_owned() };
    page.claim(
        "Radius-sum is fine for near-circles, erring by under 1%",
        &verdict,
        &at_worst_angle(2.0),
    );
    page.csv("aspect.csv", &table).csv("limits.csv", &limits).reproduced_by(&options.command());
    Ok(page)
}
