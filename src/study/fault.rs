//! The ways in which an answer can be wrong.

use serde::{Deserialize, Serialize};

use crate::query::{Aspect, Verdict};

/// What is wrong with an answer. The most serious kinds come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// A collision was called separate.
    Missed,
    /// A separate case was called a collision.
    False,
    /// There was no answer.
    Failed,
    /// The points are wrong.
    Points,
    /// The relation is wrong.
    Relation,
    /// The gap, the area, the IoU, a distance, a normal or a time is out of tolerance.
    Number,
    /// It was sent the case, and said that it does not cover it.
    Declined,
}

impl Fault {
    /// The fault of having `aspect` wrong, in an answer with this `verdict`.
    pub(super) fn of(aspect: Aspect, verdict: Verdict) -> Self {
        match aspect {
            Aspect::Verdict if verdict == Verdict::Collide => Self::False,
            Aspect::Verdict => Self::Missed,
            Aspect::Points => Self::Points,
            Aspect::Relation => Self::Relation,
            _ => Self::Number,
        }
    }

    /// Whether it is a wrong verdict.
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Missed | Self::False)
    }

    /// Its name in a message, where `missed` or `false` alone would not say what is meant.
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Missed => "missed collision",
            Self::False => "false collision",
            _ => self.name(),
        }
    }

    /// The word used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Missed => "missed",
            Self::False => "false",
            Self::Failed => "failed",
            Self::Points => "wrong-points",
            Self::Relation => "wrong-relation",
            Self::Number => "wrong-number",
            Self::Declined => "unsupported",
        }
    }
}
