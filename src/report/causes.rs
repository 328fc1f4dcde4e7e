//! A solver's wrong answers of one kind, parted into defects and rounding.

use crate::study::{Count, Rate, Tally};

/// The wrong answers of one kind. Both rates are out of the same cases.
#[derive(Debug, Clone, Copy)]
pub(super) struct Causes {
    pub defects: Rate,
    pub rounding: Rate,
}

impl Causes {
    /// The causes of `count`, which is missed or false collisions or points.
    /// `None` if the solver gives no such answer.
    pub fn of(tally: &Tally, count: Count) -> Option<Self> {
        let total = tally.total().counts;
        total.answered(count)?;
        // A pair collides exactly when its gap is not positive.
        let verdict_defects = |collide: bool| {
            let cases = tally.sum(|_, decade| (decade.sign <= 0) == collide);
            cases.counts[Count::VerdictDefects]
        };
        let defects = match count {
            Count::Missed => verdict_defects(true),
            Count::False => verdict_defects(false),
            Count::MissedPoints => total[Count::MissedPointDefects],
            Count::FalsePoints => total[Count::FalsePointDefects],
            _ => return None,
        };
        let wrong = total.rate(count);
        // A user's solver has its defects counted in either order, so they can outnumber the
        // wrong answers, and even the answers, to the pairs as given.
        Some(Self {
            defects: Rate { count: defects, out_of: wrong.out_of.max(defects) },
            rounding: Rate { count: wrong.count.saturating_sub(defects), ..wrong },
        })
    }
}
