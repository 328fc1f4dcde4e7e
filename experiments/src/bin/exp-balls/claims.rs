//! The answer of `exp-balls`, and the claims that its four runs judge.

use ellipse_lab::report::Claim;
use ellipse_lab::report::words::{count, number, percent, share_of};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::verdict;

use crate::history::Totals;

/// A relative change under this is rounding.
pub const CONSERVED: f64 = 1e-9;
/// A pair that is turned back while parting, and collides in this many frames in a row, is stuck.
pub const STUCK: u32 = 3;

fn conserves(totals: &Totals) -> bool {
    totals.worst_drift < CONSERVED && totals.momentum_error < CONSERVED
}

fn overlapping(totals: &Totals) -> Rate {
    Rate { count: totals.frames_overlapping.into(), out_of: totals.frame.into() }
}

/// What the balls do with their energy over a run, as the end of a sentence.
fn energy(totals: &Totals) -> String {
    if conserves(totals) {
        return "keep their energy".to_owned();
    }
    let change = if totals.energy_drift < 0.0 { "lose" } else { "gain" };
    format!("{change} {} of their energy", percent(totals.energy_drift.abs()))
}

/// A sentence on the greatest changes of energy and momentum in `runs`.
fn greatest_changes(runs: &[&Totals]) -> String {
    let worst =
        |value: fn(&Totals) -> f64| number(runs.iter().map(|it| value(it)).fold(0.0, f64::max));
    format!(
        "the total energy changes by at most {} of its value, and a collision changes a pair's \
         momentum by at most {} of its size",
        worst(|totals| totals.worst_drift),
        worst(|totals| totals.momentum_error)
    )
}

fn by_readers(claim: &str, verdict: &str, evidence: &str) -> Claim {
    Claim::new(claim, verdict, evidence).from_source(sources::BALLS_READERS)
}

pub fn answer(taught: &Totals, falling: &Totals) -> String {
    format!(
        "Without gravity, a Flash tutorial's bouncing balls {}, though {} of frames end with an \
         overlap. With gravity they {}.",
        energy(taught),
        percent(plotted(overlapping(taught))),
        energy(falling)
    )
}

pub fn perfect(taught: &Totals) -> Claim {
    let evidence = format!(
        "the post says \"perfect\" informally, and we take that to mean that collisions conserve \
         energy and momentum. In the tutorial's simulation without gravity, {}",
        greatest_changes(&[taught])
    );
    Claim::new("The collisions are perfect", verdict(conserves(taught)), &evidence)
        .from_source(sources::BALLS_POST)
}

pub fn gravity(falling: &Totals) -> Claim {
    let evidence = format!(
        "with gravity added in that way, the tutorial's balls {} over {} frames",
        energy(falling),
        count(falling.frame.into())
    );
    let word = if conserves(falling) { "holds" } else { "false, if energy must be conserved" };
    by_readers("Gravity only needs adding to the vertical speed each frame", word, &evidence)
}

pub fn unequal_masses(sound: [&Totals; 2]) -> Claim {
    let is_sound = |totals: &Totals| {
        conserves(totals)
            && (totals.frames_overlapping, totals.through_walls, totals.lost) == (0, 0, 0)
    };
    let evidence = format!(
        "our simulation has balls of unequal masses. With or without gravity, {}. The deepest \
         overlap is {} pixels",
        greatest_changes(&sound),
        number(sound[0].deepest_overlap.max(sound[1].deepest_overlap))
    );
    by_readers("Unequal masses could be added", verdict(sound.into_iter().all(is_sound)), &evidence)
}

pub fn no_overlap(taught: &Totals) -> Claim {
    let evidence = format!(
        "in the tutorial's simulation of {} balls without gravity, {} end with balls \
         overlapping, by up to {} pixels",
        taught.balls,
        share_of(overlapping(taught), "frames"),
        number(taught.deepest_overlap)
    );
    by_readers(
        "Fifty balls run with no overlapping",
        verdict(taught.frames_overlapping == 0),
        &evidence,
    )
}

pub fn no_sticking(taught: &Totals) -> Claim {
    let evidence = format!(
        "in the tutorial's simulation without gravity, {} turn back balls that were already moving \
         apart. The longest that such a pair keeps colliding is {} frames in a row",
        share_of(Rate { count: taught.parting, out_of: taught.exchanges }, "collisions"),
        taught.longest_cling
    );
    by_readers("The balls no longer stick", verdict(taught.longest_cling < STUCK), &evidence)
}
