//! A solver of your own, compared with a built-in one.

use std::sync::Arc;

use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::solver::{self, AnySolver, Solver};
use ellipse_lab::study::{Count, Study};
use ellipse_lab::{Pair, family};

/// Tests the largest circle inside each ellipse.
struct InnerCircles;

impl Solver for InnerCircles {
    fn name(&self) -> &str {
        "inner-circles"
    }

    fn solve(&self, Pair { first, second }: &Pair) -> Outcome<Answer> {
        let distance = libm::hypot(second.x() - first.x(), second.y() - first.y());
        // "Could not compute" must never pass for "no collision".
        if !distance.is_finite() {
            return Outcome::Failed("the distance overflows".to_owned());
        }
        Outcome::Answered(Answer::from(distance <= first.minor() + second.minor()))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut solvers: Vec<AnySolver> = vec![Arc::new(InnerCircles)];
    solvers.extend(solver::named("radius-sum"));
    let results = Study::new(solvers, family::all()).pairs(200).run()?;

    let missed = |name| results.try_pooled(name).map(|tally| tally.total().counts[Count::Missed]);
    let mine = missed("inner-circles")?;
    let shortcut = missed("radius-sum")?;
    println!("inner-circles misses {mine} collisions, and radius-sum {shortcut}");
    assert!(mine > shortcut);
    Ok(())
}
