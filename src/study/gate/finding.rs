//! What a baseline notes about one answer, and the words for that in its file and in messages.

use std::fmt;
use std::str::FromStr;

use crate::query::{Aspect, Grade, Outcome, ROUNDING_ULPS};
use crate::study::{CaseResult, Fault};

/// A set of aspects.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Aspects(u16);

impl Aspects {
    pub fn has(self, aspect: Aspect) -> bool {
        self.0 & 1 << aspect as u16 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Aspect> for Aspects {
    fn from_iter<I: IntoIterator<Item = Aspect>>(aspects: I) -> Self {
        Self(aspects.into_iter().fold(0, |bits, aspect| bits | 1 << aspect as u16))
    }
}

/// Their names, or `nothing`.
impl fmt::Display for Aspects {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = Aspect::ALL.iter().filter(|&&aspect| self.has(aspect));
        let names: Vec<&str> = held.map(|aspect| aspect.name()).collect();
        formatter.write_str(&if names.is_empty() { "nothing".to_owned() } else { names.join(" ") })
    }
}

impl FromStr for Aspects {
    type Err = ();

    fn from_str(names: &str) -> Result<Self, ()> {
        names.split(' ').filter(|&name| name != "nothing").map(aspect_named).collect()
    }
}

fn aspect_named(name: &str) -> Result<Aspect, ()> {
    Aspect::ALL.iter().copied().find(|aspect| aspect.name() == name).ok_or(())
}

/// How many ulps an answer is from being right, rounded up to a step of 100, 200, 500, 1000 and so
/// on. Steps keep a baseline short, and keep it the same when only the last bits of a solver move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size(u16);

impl Size {
    const ROUNDING: Self = Self(0);
    /// The first step that is beyond f64, 2e308.
    const INFINITE: Self = Self(919);
    const DIGITS: [u8; 3] = [1, 2, 5];

    fn of(ulps: f64) -> Self {
        // Each decade has three steps, so the search starts under the answer and ends soon.
        let decades = libm::log10(ulps.min(f64::MAX) / ROUNDING_ULPS).floor() as u16;
        let steps = 3 * decades.saturating_sub(1)..Self::INFINITE.0;
        steps.map(Self).find(|size| ulps <= size.bound()).unwrap_or(Self::INFINITE)
    }

    /// The leading digit and the power of ten.
    fn digits(self) -> (u8, u16) {
        (Self::DIGITS[usize::from(self.0 % 3)], 2 + self.0 / 3)
    }

    fn bound(self) -> f64 {
        let (digit, power) = self.digits();
        f64::from(digit) * libm::pow(10.0, power.into())
    }

    /// Whether it is at least two steps above `other`. One step can be any small change, while two
    /// are more than twofold. Any growth beyond fivefold takes two.
    pub fn is_well_above(self, other: Self) -> bool {
        self.0 > other.0 + 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self, self.digits()) {
            (Self::ROUNDING, _) => formatter.write_str("by rounding"),
            (Self::INFINITE, _) => formatter.write_str("by inf ulps"),
            (_, (digit, power)) => write!(formatter, "by {digit}e{power} ulps"),
        }
    }
}

impl FromStr for Size {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        (0..=Self::INFINITE.0).map(Self).find(|size| size.to_string() == text).ok_or(())
    }
}

/// One thing that is not as it should be in one answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finding {
    /// A wrong verdict, a failure or a declined case. Formats 1 and 2 note the other faults so too.
    /// A wrong verdict needs no size, since its grade depends on the case alone.
    Fault(Fault),
    /// The case could not be put to the solver.
    NotSent,
    /// The answer has only these parts.
    Only(Aspects),
    /// A part other than the verdict is wrong.
    Wrong {
        aspect: Aspect,
        size: Size,
        /// How many of the missed and false points are defects.
        points: u16,
    },
}

impl Finding {
    /// All that there is to note about `result`. For an answer, that includes which parts it has.
    pub fn all_in(result: &CaseResult) -> Vec<Self> {
        let judgement = match &result.outcome {
            Outcome::Answered(judgement) => judgement,
            Outcome::Failed(_) => return vec![Self::Fault(Fault::Failed)],
            Outcome::Unsupported if result.was_sent => return vec![Self::Fault(Fault::Declined)],
            Outcome::Unsupported => return vec![Self::NotSent],
        };
        let wrong_points = judgement.missed_points.iter().chain(&judgement.false_points);
        let defects = wrong_points.filter(|(_, grade)| grade.is_defect()).count();
        let wrong = |(aspect, grade): (Aspect, Grade)| match aspect {
            Aspect::Verdict => Self::Fault(Fault::of(aspect, result.verdict)),
            _ => Self::Wrong {
                aspect,
                size: Size::of(grade.ulps),
                points: if aspect == Aspect::Points { defects.min(999) as u16 } else { 0 },
            },
        };
        judgement.faults().map(wrong).chain([Self::Only(judgement.answered().collect())]).collect()
    }

    /// Its words in a message, after `was` or `is now`. Those in the file are shorter.
    pub fn in_words(self) -> String {
        match self {
            Self::Fault(fault) if fault.is_verdict() => format!("a {}", fault.in_words()),
            Self::Fault(Fault::Failed) => "a failure".to_owned(),
            Self::NotSent => "not sent to the solver".to_owned(),
            Self::Wrong { aspect, size, points } => {
                let defects = (points > 0).then(|| format!(" ({points} beyond rounding)"));
                format!("wrong in its {}{} {size}", aspect.name(), defects.unwrap_or_default())
            }
            Self::Fault(_) | Self::Only(_) => self.to_string(),
        }
    }

    /// Whether it means that there was no answer.
    pub fn is_no_answer(self) -> bool {
        matches!(self, Self::NotSent | Self::Fault(Fault::Failed | Fault::Declined))
    }
}

/// As in `missed`, `only verdict`, `wrong-area by 2e10 ulps` or `wrong-points (2) by 5e14 ulps`.
impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault(fault) => formatter.write_str(fault.name()),
            Self::NotSent => formatter.write_str("not-sent"),
            Self::Only(aspects) => write!(formatter, "only {aspects}"),
            Self::Wrong { aspect, size, points: 0 } => {
                write!(formatter, "wrong-{} {size}", aspect.name())
            }
            Self::Wrong { aspect, size, points } => {
                write!(formatter, "wrong-{} ({points}) {size}", aspect.name())
            }
        }
    }
}

impl FromStr for Finding {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        use Fault::{Declined, Failed, False, Missed, Number, Points, Relation};
        let Some((word, rest)) = text.split_once(' ') else {
            let faults = [Missed, False, Failed, Points, Relation, Number, Declined];
            let mut plain = faults.map(Self::Fault).into_iter().chain([Self::NotSent]);
            return plain.find(|finding| finding.to_string() == text).ok_or(());
        };
        if word == "only" {
            return rest.parse().map(Self::Only);
        }
        let counted = rest.strip_prefix('(').and_then(|rest| rest.split_once(") "));
        let (points, size) = counted.unwrap_or(("0", rest));
        Ok(Self::Wrong {
            aspect: aspect_named(word.strip_prefix("wrong-").ok_or(())?)?,
            size: size.parse()?,
            points: points.parse().map_err(drop)?,
        })
    }
}

/// The orders of a pair in which a finding holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Orders {
    Both,
    AsDrawn,
    Swapped,
}

impl Orders {
    /// Whether it holds as drawn, and whether it holds swapped.
    pub fn each(self) -> [bool; 2] {
        [self != Self::Swapped, self != Self::AsDrawn]
    }
}

#[cfg(test)]
mod tests {
    use super::Size;

    #[test]
    fn a_size_is_the_first_step_that_is_not_under_it() {
        let sizes = [
            (0.0, "by rounding"),
            (100.0, "by rounding"),
            (100.1, "by 2e2 ulps"),
            (999.9, "by 1e3 ulps"),
            (1000.0, "by 1e3 ulps"),
            (2.1e10, "by 5e10 ulps"),
            (9e307, "by 1e308 ulps"),
            (f64::INFINITY, "by inf ulps"),
        ];
        for (ulps, words) in sizes {
            assert_eq!(Size::of(ulps).to_string(), words);
            assert_eq!(words.parse(), Ok(Size::of(ulps)));
        }
    }

    #[test]
    fn doubling_is_never_well_above_and_beyond_fivefold_always_is() {
        for ulps in (0..3000).map(|step| 100.01 * libm::pow(1.013, step.into())) {
            assert!(!Size::of(2.0 * ulps).is_well_above(Size::of(ulps)), "{ulps}");
            assert!(Size::of(5.001 * ulps).is_well_above(Size::of(ulps)), "{ulps}");
        }
    }
}
