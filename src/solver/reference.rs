//! The reference as a contestant: as it is, and with its input moved by one ulp.

use super::Solver;
use crate::query::{Answer, EllipsoidAnswer, Ellipsoids, Outcome, Verdict};
use crate::reference::{Analysis, Depth, EllipsoidAnalysis, ReferenceError};
use crate::shape::{EllipsoidPair, Pair, ShapePair};

/// The reference as a solver of pairs of ellipses.
#[derive(Debug, Clone, Copy)]
pub struct Reference {
    is_nudged: bool,
    area: bool,
    contact: bool,
}

/// The same for pairs of ellipsoids. [`Reference::of_ellipsoids`] makes it.
#[derive(Debug, Clone, Copy)]
pub struct EllipsoidReference(Reference);

impl Reference {
    /// The name of [`nudged`](Self::nudged), whose errors are those of rounding the input.
    pub(crate) const NUDGED_NAME: &str = "reference-1ulp";

    /// The truth itself.
    pub fn exact() -> Self {
        Self { is_nudged: false, area: false, contact: false }
    }

    /// The truth about the pair with each semi-axis moved one ulp,
    /// up or down by a hash of the pair.
    pub(crate) fn nudged() -> Self {
        Self { is_nudged: true, ..Self::exact() }
    }

    /// The same solver, giving the area and the IoU too, which cost several times the rest.
    pub fn with_area(self) -> Self {
        Self { area: true, ..self }
    }

    /// The same solver, giving the distance and the normal too.
    pub fn with_contact(self) -> Self {
        Self { contact: true, ..self }
    }

    /// The same solver for ellipsoids, which gives no points and no area.
    pub fn of_ellipsoids(self) -> EllipsoidReference {
        EllipsoidReference(self)
    }

    /// The pair that it answers about.
    fn seen<P: ShapePair>(&self, pair: &P) -> P {
        if !self.is_nudged {
            return *pair;
        }
        let both = pair.both();
        let numbers = both.iter().flat_map(AsRef::as_ref);
        let mut hash = numbers.fold(0, |hash, number: &f64| mix(hash ^ number.to_bits()));
        let nudged = pair.changed(|numbers| {
            for axis in &mut numbers[P::DIMENSION..2 * P::DIMENSION] {
                let up = hash & 1 == 1;
                hash >>= 1;
                // At either end of the range, only one way is left.
                *axis = [up, !up]
                    .map(|up| if up { axis.next_up() } else { axis.next_down() })
                    .into_iter()
                    .find(|moved| moved.is_finite() && *moved > 0.0)
                    .unwrap_or(*axis);
            }
        });
        nudged.unwrap_or(*pair)
    }

    fn answer(&self, pair: &Pair) -> Result<Answer, ReferenceError> {
        let analysis = Analysis::of(&self.seen(pair))?;
        let mut answer = Answer::exact(&analysis)?;
        if self.contact {
            let Depth { distance, normal, .. } = analysis.depth()?;
            answer = answer.with_distance(distance).with_normal(normal);
        }
        if !self.area {
            return Ok(answer);
        }
        let overlap = analysis.overlap()?;
        Ok(answer.with_area(overlap.area).with_iou(overlap.iou))
    }
}

impl EllipsoidReference {
    fn answer(&self, pair: &EllipsoidPair) -> Result<EllipsoidAnswer, ReferenceError> {
        let analysis = EllipsoidAnalysis::of(&self.0.seen(pair))?;
        let answer = EllipsoidAnswer::from(analysis.relation()).with_gap(analysis.gap()?);
        if !self.0.contact {
            return Ok(answer);
        }
        let Depth { distance, normal, .. } = analysis.depth()?;
        Ok(answer.with_distance(distance).with_normal(normal))
    }
}

fn outcome<A>(answer: Result<A, ReferenceError>) -> Outcome<A> {
    answer.map_or_else(|error| Outcome::Failed(error.to_string()), Outcome::Answered)
}

/// SplitMix64's finaliser (Steele, Lea and Flood, 2014).
fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

impl Solver for Reference {
    fn name(&self) -> &str {
        if self.is_nudged { Self::NUDGED_NAME } else { "reference" }
    }

    fn about(&self) -> &str {
        match self.is_nudged {
            true => {
                "the exact answer after each semi-axis has been moved by one ulp. It shows what \
                 rounding the input alone costs"
            }
            false => {
                "solves the problem exactly in integers, and so gives the truth that the others \
              are judged by"
            }
        }
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        outcome(self.answer(pair))
    }

    fn verdict(&self, pair: &Pair) -> Verdict {
        Analysis::of(&self.seen(pair)).map_or(Verdict::Failed, |it| it.relation().collides().into())
    }
}

impl Solver<Ellipsoids> for EllipsoidReference {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn about(&self) -> &str {
        self.0.about()
    }

    fn solve(&self, pair: &EllipsoidPair) -> Outcome<EllipsoidAnswer> {
        outcome(self.answer(pair))
    }

    fn verdict(&self, pair: &EllipsoidPair) -> Verdict {
        let analysis = EllipsoidAnalysis::of(&self.0.seen(pair));
        analysis.map_or(Verdict::Failed, |it| it.relation().collides().into())
    }
}
