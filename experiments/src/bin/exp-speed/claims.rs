//! The verdicts that `exp-speed` gives on the tests for two ellipses.

use ellipse_lab::report::Claim;
use ellipse_lab::report::words::{self, code, nanoseconds, number};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::ferrari_or_companion::IN_TIME;
use ellipse_lab_experiments::shared::names::{cell, pooled};
use ellipse_lab_experiments::shared::sources;

use crate::control::CONTROL;
use crate::measure::{CLASSIC, COLLIDE, Measured, PEER, whole_answer};
use crate::wording::compared;

/// `collide` against its own formula with no proof.
pub fn cost_of_proof(measured: &Measured) -> Claim {
    let generic = measured.generic();
    let defects = cell(&measured.accuracy, CONTROL, &generic.name).counts.rate(Count::Defects);
    let evidence = format!(
        "`collide` takes {} ns per random pair, and `{CONTROL}` takes {} ns. `{CONTROL}` has a \
         defect on {} random pairs",
        nanoseconds(generic.median(COLLIDE)),
        nanoseconds(generic.median(CONTROL)),
        words::counts(defects)
    );
    let dearest = measured.worst_family(COLLIDE, CONTROL);
    let all = pooled(&measured.accuracy, CONTROL).total().counts.rate(Count::Defects);
    let hard = format!(
        "the ratio of the two times reaches {}, on the family {}. Over all the default families, \
         `{CONTROL}` has a defect on {} pairs ({})",
        number(dearest.times_as_fast(CONTROL, COLLIDE)),
        code(&dearest.name),
        words::counts(all),
        words::percent(all.share().unwrap_or(f64::NAN)),
    );
    let verdict = format!(
        "on random pairs, the exact test {} the bare formula",
        compared(generic.times_as_fast(COLLIDE, CONTROL))
    );
    Claim::new("What does being exact cost?", &verdict, &evidence).on_hard_inputs(&hard)
}

/// The gist's claim for the speed of its program. That program is in Python, so no time that is
/// taken here can uphold its frame rate, or refute it.
pub fn frame_rate(measured: &Measured) -> Claim {
    let times = || measured.families.iter().map(|times| times.median(CLASSIC));
    let evidence = format!(
        "the recipe uses closed formulas, with no loop that must converge, so its work for one \
         pair has a fixed limit. Our Rust port of it, `{CLASSIC}`, takes from {} to {} ns per \
         axis-aligned pair, depending on the family. The gist's own program is in Python, and we \
         did not time it. A time in Rust does not tell us the frame rate of a Python game",
        nanoseconds(times().fold(f64::NAN, f64::min)),
        nanoseconds(times().fold(f64::NAN, f64::max)),
    );
    let claim =
        "The quartic program runs in constant time, and does not disturb 60 frames a second";
    let verdict = "its cost is bounded, but its frame rate was not tested";
    Claim::new(claim, verdict, &evidence).from_source(sources::GIST)
}

/// On how many families `collide` is faster than the usual test, beyond the noise of the rounds.
pub fn against_peer(Measured { families, .. }: &Measured) -> Claim {
    let ahead = families.iter().filter(|times| times.is_clearly_faster(COLLIDE, PEER)).count();
    let behind: Vec<String> = families
        .iter()
        .filter(|times| times.is_clearly_faster(PEER, COLLIDE))
        .map(|times| {
            let ratio = number(times.times_as_fast(PEER, COLLIDE));
            format!("{} ({ratio} times as long)", code(&times.name))
        })
        .collect();
    let unclear = families.len() - ahead - behind.len();
    let mut evidence = if behind.is_empty() {
        "with the ellipses built in advance, `collide` is not clearly slower on any family".into()
    } else {
        let behind = words::list(behind);
        format!("with the ellipses built in advance, `collide` is clearly slower on {behind}")
    };
    if unclear > 0 {
        evidence += &format!(". On {unclear} of the families, the two times are too close to call");
    }
    let question = format!("Is `collide` faster than `{PEER}`, the usual inexact test?");
    let answer = format!("it is clearly faster on {ahead} of the {} families", families.len());
    Claim::new(&question, &answer, &evidence)
}

/// Their whole answers are compared, since a yes or no may be given before any root is found.
pub fn ferrari_or_companion(measured: &Measured) -> Claim {
    let generic = measured.generic();
    let time = |solver: &str| generic.median(&whole_answer(solver));
    let mut solvers = ["ferrari", "companion"];
    solvers.sort_by(|one, other| time(one).total_cmp(&time(other)));
    let [faster, slower] = solvers;
    let is_clear = generic.is_clearly_faster(&whole_answer(faster), &whole_answer(slower));
    let evidence = format!(
        "in time, `{faster}` is {:.1} times as fast as `{slower}` at finding the intersection \
         points of random pairs: {} ns per pair against {} ns{}",
        time(slower) / time(faster),
        nanoseconds(time(faster)),
        nanoseconds(time(slower)),
        if is_clear { "" } else { ", which is within the noise" },
    );
    let verdict = if is_clear { &format!("`{faster}` is faster") } else { "no clear difference" };
    Claim::new(IN_TIME, verdict, &evidence)
}
