//! The reference as a contestant: as it is, and with its input moved by one ulp.

use super::Solver;
use crate::query::{Answer, Outcome, Verdict};
use crate::reference::{Analysis, ReferenceError};
use crate::shape::Pair;

/// The reference as a solver.
#[derive(Debug, Clone, Copy)]
pub struct Reference {
    is_nudged: bool,
    area: bool,
    contact: bool,
}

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

    fn analyse(&self, pair: &Pair) -> Result<Analysis, ReferenceError> {
        if !self.is_nudged {
            return Analysis::of(pair);
        }
        let mut numbers = pair.numbers();
        let mut hash =
            numbers.as_flattened().iter().fold(0, |hash, number| mix(hash ^ number.to_bits()));
        for axis in numbers.iter_mut().flat_map(|ellipse| &mut ellipse[2..4]) {
            let up = hash & 1 == 1;
            hash >>= 1;
            // At either end of the range, only one way is left.
            *axis = [up, !up]
                .map(|up| if up { axis.next_up() } else { axis.next_down() })
                .into_iter()
                .find(|moved| moved.is_finite() && *moved > 0.0)
                .unwrap_or(*axis);
        }
        Analysis::of(&Pair::from_numbers(numbers).unwrap_or(*pair))
    }

    fn answer(&self, pair: &Pair) -> Result<Answer, ReferenceError> {
        let analysis = self.analyse(pair)?;
        let mut answer = Answer::exact(&analysis)?;
        if self.contact {
            answer = answer.with_exact_contact(&analysis)?;
        }
        if !self.area {
            return Ok(answer);
        }
        let overlap = analysis.overlap()?;
        Ok(answer.with_area(overlap.area).with_iou(overlap.iou))
    }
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
        self.answer(pair).map_or_else(|error| Outcome::Failed(error.to_string()), Outcome::Answered)
    }

    fn verdict(&self, pair: &Pair) -> Verdict {
        self.analyse(pair).map_or(Verdict::Failed, |analysis| analysis.relation().collides().into())
    }
}
