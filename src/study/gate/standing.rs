//! The gate's rule: whether one answer is worse than it was.

use std::fmt;

use super::finding::Size;
use super::{Aspects, Finding};
use crate::query::{Aspect, Grade};
use crate::study::{Allowance, Fault};

/// How an answer has changed, from the best news to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trend {
    Same,
    Better,
    /// Worse, but within the allowance.
    Forgiven,
    Worse,
}

/// All that a baseline says of one answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Standing<'a> {
    pub findings: &'a [Finding],
    /// The parts that the solver usually answers, unless the baseline is too old to say.
    pub usual: Option<Aspects>,
}

/// What the baseline says of one part of an answer.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    Unanswered,
    Right,
    /// With its size and its count of wrong points, unless it is the verdict.
    Wrong(Option<(Size, u16)>),
}

/// What a fresh recording knows of an answer beyond its findings, and what is allowed.
pub(super) struct Leniency<'a> {
    pub allowance: Allowance,
    pub gap: Option<f64>,
    pub grade: &'a dyn Fn(Aspect) -> Option<Grade>,
}

impl Leniency<'_> {
    /// As in a verification, an allowance bounds a wrong verdict's gap, and forgives other parts
    /// that are rounding or within it.
    fn on_wrong(&self, aspect: Aspect) -> Trend {
        let is_forgiven = (self.grade)(aspect).is_some_and(|grade| {
            let is_rounding = aspect != Aspect::Verdict && !grade.is_defect();
            self.allowance.forgives(if is_rounding { 0.0 } else { grade.allowance })
        });
        if is_forgiven { Trend::Forgiven } else { Trend::Worse }
    }
}

impl Standing<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.findings.contains(&Finding::Fault(fault))
    }

    fn is_answered(&self) -> bool {
        !self.findings.iter().any(|finding| finding.is_no_answer())
    }

    fn parts(&self) -> Aspects {
        let own = self.findings.iter().find_map(|finding| match finding {
            Finding::Only(parts) => Some(*parts),
            _ => None,
        });
        own.or(self.usual).filter(|_| self.is_answered()).unwrap_or_default()
    }

    fn level(&self, of: Aspect) -> Level {
        let wrong = self.findings.iter().find_map(|finding| match *finding {
            Finding::Fault(fault) if fault.is_verdict() && of == Aspect::Verdict => Some(None),
            Finding::Wrong { aspect, size, points } if aspect == of => Some(Some((size, points))),
            _ => None,
        });
        match wrong {
            Some(size) => Level::Wrong(size),
            None if self.parts().has(of) => Level::Right,
            None => Level::Unanswered,
        }
    }

    /// How the answer has changed since it `was` otherwise. The worst change of any part counts.
    pub fn trend_since(&self, was: &Self, leniency: &Leniency) -> Trend {
        if self.has(Fault::Failed) && !was.has(Fault::Failed) {
            return Trend::Worse;
        }
        if was.usual.is_none() || self.usual.is_none() {
            return self.trend_of_gravest_fault(was, leniency);
        }
        let parts = Aspect::ALL.iter().map(|&aspect| self.trend_of_part(was, aspect, leniency));
        parts.max().unwrap_or(Trend::Same)
    }

    fn trend_of_part(&self, was: &Self, aspect: Aspect, leniency: &Leniency) -> Trend {
        let is_rounding = || (leniency.grade)(aspect).is_some_and(|grade| !grade.is_defect());
        match (was.level(aspect), self.level(aspect)) {
            (was, is) if was == is => Trend::Same,
            (_, Level::Right) => Trend::Better,
            (_, Level::Unanswered) if self.has_flipped_near_contact(was, leniency) => {
                Trend::Forgiven
            }
            (_, Level::Unanswered) => Trend::Worse,
            (Level::Unanswered, _) if is_rounding() => Trend::Better,
            (Level::Wrong(Some(was)), Level::Wrong(Some(is))) if !has_grown(was, is) => {
                // A wrong `inf` has no points to count, and is no better for that.
                if has_grown(is, was) && is.0 <= was.0 { Trend::Better } else { Trend::Same }
            }
            _ => leniency.on_wrong(aspect),
        }
    }

    /// A solver that knows no depths drops its distance whenever its verdict turns to an overlap.
    fn has_flipped_near_contact(&self, was: &Self, leniency: &Leniency) -> bool {
        let verdicts = [was, self].map(|standing| standing.level(Aspect::Verdict));
        verdicts[0] != verdicts[1]
            && !verdicts.contains(&Level::Unanswered)
            && leniency.gap.is_some_and(|gap| leniency.allowance.forgives(gap))
    }

    /// The rule for formats 1 and 2, which hold no more than the kind of the gravest fault.
    fn trend_of_gravest_fault(&self, was: &Self, leniency: &Leniency) -> Trend {
        let wrong = Aspect::ALL.iter().filter(|&&it| matches!(self.level(it), Level::Wrong(_)));
        match (was.gravity(), self.gravity()) {
            // Those formats note nothing of a case that was skipped.
            _ if self.findings.contains(&Finding::NotSent) => Trend::Same,
            (Gravity::NoAnswer, Gravity::WrongVerdict) => Trend::Same,
            (was, is) if is == was => Trend::Same,
            (was, is) if is < was => Trend::Better,
            _ => wrong.map(|&aspect| leniency.on_wrong(aspect)).max().unwrap_or(Trend::Worse),
        }
    }

    fn gravity(&self) -> Gravity {
        let of = |finding: &Finding| match finding {
            Finding::Only(_) => Gravity::Right,
            _ if finding.is_no_answer() => Gravity::NoAnswer,
            Finding::Fault(fault) if fault.is_verdict() => Gravity::WrongVerdict,
            _ => Gravity::RightVerdict,
        };
        self.findings.iter().map(of).max().unwrap_or(Gravity::Right)
    }

    /// The standing in words. It names the parts of the answer where those of `other` differ.
    pub fn beside(&self, other: &Self) -> impl fmt::Display {
        let faults = self.findings.iter().filter(|finding| !matches!(finding, Finding::Only(_)));
        let faults: Vec<String> = faults.map(|finding| finding.in_words()).collect();
        let mut words = if faults.is_empty() { "right".to_owned() } else { faults.join(", ") };
        let is_known = |standing: &Self| standing.usual.is_some() && standing.is_answered();
        if is_known(self) && is_known(other) && self.parts() != other.parts() {
            words += &format!(" (answering {})", self.parts().to_string().replace(' ', ", "));
        }
        words
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    Right,
    /// Something else is wrong.
    RightVerdict,
    WrongVerdict,
    NoAnswer,
}

/// Whether an error has grown several-fold, or has spread to more points.
fn has_grown((was, were_wrong): (Size, u16), (is, are_wrong): (Size, u16)) -> bool {
    is.is_well_above(was) || are_wrong > were_wrong
}
