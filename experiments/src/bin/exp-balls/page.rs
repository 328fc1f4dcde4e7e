//! The page of exp-balls.

use ellipse_lab::format::{Field, Table};
use ellipse_lab::report::words::{count, number, percent};
use ellipse_lab::report::{Axis, Chart, Page, figure};
use rayon::prelude::*;

use crate::body::Arena;
use crate::history::{FILMED, NEGLIGIBLE};
use crate::history::{Flags, History, Totals};
use crate::probe_report::{add_broad_phase, add_coincident, add_tunnelling};
use crate::rules::Rules;
use ellipse_lab_experiments::shared::animation::animate;
use ellipse_lab_experiments::{Failure, Options, verdict};

/// A relative change under this is rounding.
const CONSERVED: f64 = 1e-9;
/// A pair that is turned back while parting, and collides in this many frames in a row, is stuck.
const STUCK: u32 = 3;

const TAUGHT: &str = "`taught`: the box starts empty, and in one frame of ten a ball of radius 10 \
                      appears, on top of others or not, at up to 9 a frame on each axis. Balls \
                      move, and are clamped and reflected at the walls. Then one pass, in place, \
                      takes each pair closer than 20, sets the two apart about their midpoint and \
                      exchanges their normal velocities, without asking whether they approach. \
                      Gravity is added to vy before each move.";

const SOUND: &str = "`sound`: radii from 5 to 15 and unequal densities, and a ball appears only \
                     where there is room. A frame is run from each contact to the next, on exact \
                     parabolas, with an elastic impulse between balls that approach. A grid finds \
                     the pairs that can meet.";

type Column = (&'static str, fn(&Totals) -> String);

const COLUMNS: [Column; 13] = [
    ("frame", |totals| totals.frame.cell()),
    ("balls", |totals| totals.balls.cell()),
    ("energy_drift", |totals| totals.energy_drift.cell()),
    ("worst_drift", |totals| totals.worst_drift.cell()),
    ("momentum_error", |totals| totals.momentum_error.cell()),
    ("exchanges", |totals| totals.exchanges.cell()),
    ("parting", |totals| totals.parting.cell()),
    ("longest_cling", |totals| totals.longest_cling.cell()),
    ("frames_overlapping", |totals| totals.frames_overlapping.cell()),
    ("deepest_overlap", |totals| totals.deepest_overlap.cell()),
    ("through_walls", |totals| totals.through_walls.cell()),
    ("deepest_in_wall", |totals| totals.deepest_in_wall.cell()),
    ("lost", |totals| totals.lost.cell()),
];

const MEASURES: [Column; 9] = [
    ("balls at the end", |totals| count(totals.balls as u64)),
    ("energy drift at the end", |totals| number(totals.energy_drift)),
    ("largest change of momentum in a collision", |totals| number(totals.momentum_error)),
    ("collisions between balls already parting", |totals| {
        format!("{} of {}", count(totals.parting), count(totals.exchanges))
    }),
    ("most frames in a row that such a pair collides", |totals| count(totals.longest_cling.into())),
    ("frames that end with an overlap", |totals| count(totals.frames_overlapping.into())),
    ("deepest overlap, pixels", |totals| number(totals.deepest_overlap)),
    ("times a ball ends a frame in a wall", |totals| count(totals.through_walls)),
    ("deepest in a wall, pixels", |totals| number(totals.deepest_in_wall)),
];

/// Runs both worlds, with and without gravity, and the set pieces.
pub fn report(title: &str, options: &Options, flags: &Flags) -> Result<Page, Failure> {
    let &Flags { width, height, balls, gravity, .. } = flags;
    let frames = flags.frames.unwrap_or(options.either(10_000, 1500));
    let size = [width, height].map(f64::from);
    let settings: Vec<_> = [0.0, gravity]
        .into_iter()
        .flat_map(|gravity| Rules::BOTH.map(|rules| (rules, gravity)))
        .collect();
    let run = |(rules, gravity)| {
        History::run(rules, Arena { size, gravity }, balls as usize, frames, options.seed)
    };
    let runs: Vec<History> = settings.into_par_iter().map(run).collect::<Result<_, _>>()?;

    let mut page = Page::new(title);
    add_findings(&mut page, std::array::from_fn(|i| &runs[i].totals));
    let films: Vec<_> = runs.iter().map(|run| (name(run), &run.film)).collect();
    let caption = format!("The last {} frames of each run.", FILMED.min(frames));
    page.figure(
        "animation.svg",
        "The two worlds, without and with gravity",
        animate(&films, size, 3.0, &caption),
    );
    page.heading("Method").bullets([TAUGHT, SOUND].map(String::from)).text(&format!(
        "Each runs for {} frames with up to {balls} balls in a box of {width} by {height}, \
         without gravity and with {gravity} a frame. Drift is the energy, kinetic and potential, \
         over that which the balls appeared with, less 1. A relative change under {CONSERVED:e} \
         and a depth under {NEGLIGIBLE:e} pixels count as rounding. A pair is stuck if it is \
         turned back while parting and, from that frame on, collides in {STUCK} frames in a row.",
        count(frames.into())
    ));
    add_measures(&mut page, &runs)?;
    add_tunnelling(&mut page, options)?;
    add_coincident(&mut page)?;
    add_broad_phase(&mut page, options)?;
    let own = format!(
        "--width {width} --height {height} --balls {balls} --frames {frames} --gravity {gravity}"
    );
    page.reproduced_by(&format!("{} {own}", options.command()));
    Ok(page)
}

fn name(run: &History) -> String {
    format!(
        "{}, {}",
        run.rules.name(),
        if run.arena.gravity > 0.0 { "with gravity" } else { "no gravity" }
    )
}

fn add_findings(page: &mut Page, [taught, sound, taught_falling, sound_falling]: [&Totals; 4]) {
    let is_clean = |totals: &Totals| {
        totals.frames_overlapping == 0 && totals.through_walls == 0 && totals.lost == 0
    };
    let conserves =
        |totals: &Totals| totals.worst_drift < CONSERVED && totals.momentum_error < CONSERVED;
    let overlap = format!(
        "{} frames of {} end with balls overlapping, by up to {} pixels",
        count(taught.frames_overlapping.into()),
        count(taught.frame.into()),
        number(taught.deepest_overlap)
    );
    let cling = format!(
        "{} collisions of {} are between balls already parting, and one such pair collides in {} \
         frames in a row",
        count(taught.parting),
        count(taught.exchanges),
        taught.longest_cling
    );
    let change = if taught_falling.energy_drift < 0.0 { "loses" } else { "gains" };
    let fall = format!(
        "the taught world {change} {} of its energy",
        percent(taught_falling.energy_drift.abs())
    );
    let worst = |measure: fn(&Totals) -> f64| number(measure(sound).max(measure(sound_falling)));
    let kept = format!(
        "energy drifts by at most {} and momentum by {}, and the deepest overlap is {} pixels",
        worst(|totals| totals.worst_drift),
        worst(|totals| totals.momentum_error),
        worst(|totals| totals.deepest_overlap)
    );
    page.bullets([
        format!(
            "**As taught, without gravity**, energy drifts by at most {} and momentum by {} in a \
             collision; {overlap}, and {} times a ball is left up to {} pixels into a wall.",
            number(taught.worst_drift),
            number(taught.momentum_error),
            count(taught.through_walls),
            number(taught.deepest_in_wall)
        ),
        format!(
            "**Sticking**, as taught: {cling}; with gravity, in {}.",
            taught_falling.longest_cling
        ),
        format!("**With gravity** {fall} in {} frames.", count(taught_falling.frame.into())),
        format!("**In the sound world**, with gravity or without, {kept}."),
    ]);
    let is_sound =
        [sound, sound_falling].into_iter().all(|totals| is_clean(totals) && conserves(totals));
    page.claim(
        "The tutorial's bouncing balls are perfect",
        verdict(is_clean(taught) && conserves(taught)),
        &overlap,
    )
    .claim("The tutorial's balls never stick", verdict(taught.longest_cling < STUCK), &cling)
    .claim(
        "Gravity is only a matter of adding to vy each frame",
        verdict(conserves(taught_falling)),
        &fall,
    )
    .claim(
        "Unequal balls can bounce under gravity with no error but rounding",
        verdict(is_sound),
        &kept,
    );
}

fn add_measures(page: &mut Page, runs: &[History]) -> Result<(), Failure> {
    let mut shown = Table::new([String::new()].into_iter().chain(runs.iter().map(name)));
    for (measure, value) in MEASURES {
        shown.push_cells(
            [measure.to_owned()].into_iter().chain(runs.iter().map(|run| value(&run.totals))),
        );
    }
    let table = |rows: fn(&History) -> &[Totals]| {
        let mut table =
            Table::new(["world", "gravity"].into_iter().chain(COLUMNS.map(|(name, _)| name)));
        for (run, totals) in
            runs.iter().flat_map(|run| rows(run).iter().map(move |totals| (run, totals)))
        {
            let keys = [run.rules.name().cell(), run.arena.gravity.cell()];
            table.push_cells(keys.into_iter().chain(COLUMNS.map(|(_, value)| value(totals))));
        }
        table
    };
    let chart = |title: &str, y: Axis, value: fn(&Totals) -> f64| {
        runs.iter().fold(Chart::new(title, Axis::linear("frame"), y), |chart, run| {
            chart.line(
                &name(run),
                run.trace.iter().map(|totals| [totals.frame.into(), value(totals)]),
            )
        })
    };
    let charts = [
        chart("Energy", Axis::linear("drift").percent(), |totals| totals.energy_drift),
        chart("Energy, on a log scale", Axis::log("largest drift so far"), |totals| {
            totals.worst_drift
        }),
        chart("Overlap", Axis::linear("frames that ended with one"), |totals| {
            totals.frames_overlapping.into()
        }),
        chart("Collisions of parting balls", Axis::linear("so far"), |totals| {
            totals.parting as f64
        }),
    ];
    page.heading("What each run conserves, and what it leaves")
        .table(&shown)
        .figure(
            "drift.svg",
            "Energy, overlap and sticking over time",
            figure("The four runs over time", "", 2, &charts)?,
        )
        .csv("summary.csv", &table(|run| std::slice::from_ref(&run.totals)))
        .csv("trace.csv", &table(|run| &run.trace));
    Ok(())
}
