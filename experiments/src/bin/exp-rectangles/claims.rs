//! The answer of `exp-rectangles`, and the claims that it judges.

use ellipse_lab::query::ROUNDING_ULPS;
use ellipse_lab::report::words::share_of;
use ellipse_lab::report::{Claim, words};
use ellipse_lab::study::{Cell, Orientation, Rate};
use ellipse_lab_experiments::shared::names::pooled;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::verdict;

use crate::measure::Measured;

/// The misses on which the gist is judged. Its shapes are axis-aligned, and measured in pixels.
fn missed_in_a_game(measured: &Measured) -> Rate {
    measured.missed("corners", "pixels", Orientation::Aligned)
}

pub fn answer(measured: &Measured) -> String {
    let missed = missed_in_a_game(measured).share().filter(|&share| share > 0.0);
    format!(
        "Testing only a rectangle's four corners misses {} of its collisions with an ellipse, on \
         unrotated shapes of the sizes found in a game.",
        missed.map_or("none".to_owned(), words::percent)
    )
}

pub fn corners(measured: &Measured) -> Claim {
    let in_a_game = missed_in_a_game(measured);
    let evidence = format!(
        "on the axis-aligned cases of the `pixels` family, `corners` misses {}",
        share_of(in_a_game, "collisions")
    );
    let [cut, inside] = ["edge-through", "ellipse-inside"].map(|family| {
        share_of(measured.missed("corners", family, Orientation::Aligned), "collisions")
    });
    let hard = format!(
        "and still axis-aligned, it misses {cut} in which a long wall cuts the \
         ellipse, and {inside} in which the ellipse lies inside the rectangle"
    );
    let claim = "Testing a rectangle's four corners in the ellipse's equation tells whether the \
                 two shapes collide";
    Claim::new(claim, verdict(in_a_game.count == 0), &evidence)
        .from_source(sources::GIST)
        .on_hard_inputs(&hard)
}

pub fn clamping(measured: &Measured) -> Claim {
    /// A wrong verdict at a smaller gap is taken for rounding.
    const ROUNDING_GAP: f64 = ROUNDING_ULPS * f64::EPSILON;
    let [aligned, rotated] = Orientation::BOTH.map(|wanted| {
        pooled(&measured.trial.results, "clamped").sum(|orientation, _| orientation == wanted)
    });
    let works = |cell: &Cell| cell.wrong_gaps.max().is_none_or(|gap| gap <= ROUNDING_GAP);
    let answer = match (works(&aligned), works(&rotated)) {
        (true, true) => "yes, apart from rounding",
        (true, false) => "only if neither shape is rotated",
        (false, _) => "no",
    };
    let [aligned, rotated] = [aligned, rotated].map(|cell| {
        let wrong = share_of(cell.counts.wrong_verdicts(), "cases");
        match cell.wrong_gaps.max() {
            Some(gap) => {
                format!("{wrong}, with a worst gap of {}", words::number(gap))
            }
            None => wrong,
        }
    });
    let evidence = format!(
        "over all families with both shapes axis-aligned, `clamped` is wrong on {aligned}. With \
         either shape rotated, it is wrong on {rotated}"
    );
    let question =
        "Does clamping the centre to the rectangle work for an ellipse, as it does for a circle?";
    Claim::new(question, answer, &evidence)
}
