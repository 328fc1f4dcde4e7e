//! The verdicts that `exp-speed` gives on the tests for two ellipses.

use ellipse_lab::report::Claim;
use ellipse_lab::report::words::{self, code, count, number, percent};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::names::{cell, pooled};
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::verdict;

use crate::control::CONTROL;
use crate::family_times::FamilyTimes;
use crate::measure::{COLLIDE, COLLIDE_FROM_NUMBERS, Measured, PEER, PEER_FROM_NUMBERS};

/// `collide` against its own formula with no proof.
pub fn cost_of_proof(measured: &Measured) -> Claim {
    let cost = |times: &FamilyTimes| times.median(COLLIDE) / times.median(CONTROL);
    let generic = &measured.families[0];
    let defects = cell(&measured.accuracy, CONTROL, &generic.name).counts.rate(Count::Defects);
    let evidence = format!(
        "that is `collide` on random pairs, against its own formula in f64 with no error bound \
         (`{CONTROL}`), which has defects on {} of them",
        words::counts(defects)
    );
    let dearest = measured.families.iter().max_by(|left, right| cost(left).total_cmp(&cost(right)));
    let dearest = dearest.unwrap_or(generic);
    let hard = format!(
        "up to {:.1} times, on {}; over all families the bare formula has defects on {} pairs",
        cost(dearest),
        code(&dearest.name),
        words::share(pooled(&measured.accuracy, CONTROL).total().counts.rate(Count::Defects)),
    );
    let verdict = format!("{:.1} times the time", cost(generic));
    Claim::new("What does being exact cost?", &verdict, &evidence).on_hard_inputs(&hard)
}

/// The gist's claim for the speed of its program, tried on our version of it.
pub fn frame_rate(measured: &Measured) -> Claim {
    const FRAME_NS: f64 = 1e9 / 60.0;
    /// A game is not disturbed if this many pairs take under a tenth of a frame.
    const PAIRS_A_FRAME: u64 = 1000;
    let times = measured.families.iter().map(|times| 2.0 * times.median("ferrari-classic"));
    let slowest = times.fold(0.0, f64::max);
    let share = slowest * PAIRS_A_FRAME as f64 / FRAME_NS;
    let evidence = format!(
        "it has no loop to converge, and on its slowest family our Rust version takes {} ns for a \
         pair that it answers, twice the time in timings.csv since it declines the rotated half; \
         {} such pairs take {} of a frame",
        number(slowest),
        count(PAIRS_A_FRAME),
        percent(share)
    );
    let claim =
        "The quartic program runs in constant time, and does not disturb 60 frames a second";
    Claim::new(claim, verdict(share < 0.1), &evidence).from_source(sources::GIST)
}

/// On how many families `collide` is faster than the usual test, beyond the noise of the rounds.
pub fn against_peer(Measured { families, .. }: &Measured) -> Claim {
    let speed = |times: &FamilyTimes| times.median(PEER) / times.median(COLLIDE);
    let ahead = families.iter().filter(|times| times.is_clearly_faster(COLLIDE, PEER)).count();
    let behind: Vec<String> = families
        .iter()
        .filter(|times| times.is_clearly_faster(PEER, COLLIDE))
        .map(|times| format!("{} ({:.2} times as fast)", code(&times.name), speed(times)))
        .collect();
    let generic = &families[0];
    let mut evidence = format!(
        "on random pairs it is {:.1} times as fast on prepared shapes, and {:.1} times from raw \
         numbers",
        speed(generic),
        generic.median(PEER_FROM_NUMBERS) / generic.median(COLLIDE_FROM_NUMBERS)
    );
    if !behind.is_empty() {
        evidence +=
            &format!("; on prepared shapes it is clearly slower on {}", words::list(behind));
    }
    let question = format!("Is `collide` faster than `{PEER}`, the usual sound test in f64?");
    let answer =
        format!("clearly so on {ahead} families of {}, on prepared shapes", families.len());
    Claim::new(&question, &answer, &evidence)
}
