//! A solver's wrong answers, parted into defects and rounding, and as a table shows them.

use super::words::{self, percent};
use crate::study::{Count, Rate, Tally};

/// What the cells of [`wrong_verdicts`] and [`wrong_points`] say.
pub(super) fn key(has_points: bool) -> String {
    let things = if has_points { "collisions or intersection points" } else { "collisions" };
    format!(
        "*Missed* counts true {things} that were not reported, with their share of all true ones. \
         *False* counts invented ones. **Bold** marks those that are *defects*, which rounding \
         cannot explain."
    )
}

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

/// A cell of a table, with every missed and false collision, and how many of them are defects.
pub(super) fn wrong_verdicts(tally: &Tally) -> String {
    cell(tally, [Count::Missed, Count::False], tally.total().counts[Count::Failed])
}

/// The same for the intersection points.
pub(super) fn wrong_points(tally: &Tally) -> String {
    cell(tally, [Count::MissedPoints, Count::FalsePoints], 0)
}

/// A failure is a defect too. A dash stands for a kind of answer that the solver does not give.
fn cell(tally: &Tally, kinds: [Count; 2], failed: u64) -> String {
    let counts = tally.total().counts;
    if counts.answered(kinds[0]).is_none() && failed == 0 {
        return "-".to_owned();
    }
    let [missed, invented] = kinds.map(|kind| counts.rate(kind));
    let share = missed.share().map(percent).unwrap_or_default();
    let parts = [
        (missed.count, format!("missed ({share})")),
        (invented.count, "false".to_owned()),
        (failed, "unanswered".to_owned()),
    ];
    let parts = parts.into_iter().filter(|(count, _)| *count > 0);
    let mut parts: Vec<String> =
        parts.map(|(count, what)| format!("{} {what}", words::count(count))).collect();

    let wrong = missed.count + invented.count + failed;
    let causes = kinds.into_iter().filter_map(|kind| Causes::of(tally, kind));
    let defects = failed + causes.map(|causes| causes.defects.count).sum::<u64>();
    match defects {
        0 if wrong == 0 => return "0".to_owned(),
        0 => {}
        _ if defects == wrong => return format!("**{}**", parts.join(", ")),
        _ => parts.push(format!("**{} in all**", words::counted(defects, "defect"))),
    }
    parts.join(", ")
}
