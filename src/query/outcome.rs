//! What comes of asking a solver.

/// An answer, or the reason why there is none. Neither kind of non-answer means "no collision".
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome<A> {
    /// The solver answered.
    Answered(A),
    /// It tried and could not: a NaN, no convergence, a panic, a crash or a time-out.
    Failed(String),
    /// The input is outside what the method covers.
    Unsupported,
}

impl<A> Outcome<A> {
    /// The answer, or else a failure for `reason`.
    pub fn or_failed(answer: Option<A>, reason: &str) -> Self {
        answer.map_or_else(|| Self::Failed(reason.to_owned()), Self::Answered)
    }

    /// The answer, if there is one.
    pub fn answer(&self) -> Option<&A> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    /// The reason, if it is a failure.
    pub(crate) fn failure(&self) -> Option<&str> {
        if let Self::Failed(reason) = self { Some(reason) } else { None }
    }

    /// Applies `convert` to the answer.
    pub fn map<B>(self, convert: impl FnOnce(A) -> B) -> Outcome<B> {
        match self {
            Self::Answered(answer) => Outcome::Answered(convert(answer)),
            Self::Failed(reason) => Outcome::Failed(reason),
            Self::Unsupported => Outcome::Unsupported,
        }
    }
}

/// An outcome cut down to yes or no.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Verdict {
    /// They share no point.
    Separate,
    /// They share a point.
    Collide,
    /// The solver could not tell.
    Failed,
    /// The solver gives no verdict on this input.
    Unsupported,
}

impl Verdict {
    /// The verdict in `outcome`.
    pub fn of<Q: super::Query>(outcome: &Outcome<Q::Answer>) -> Self {
        match outcome {
            Outcome::Answered(answer) => Q::verdict(answer).map_or(Self::Unsupported, Self::from),
            Outcome::Failed(_) => Self::Failed,
            Outcome::Unsupported => Self::Unsupported,
        }
    }

    /// Yes or no, if it is either.
    pub fn collide(self) -> Option<bool> {
        matches!(self, Self::Collide | Self::Separate).then_some(self == Self::Collide)
    }

    /// The word used in tables: `true`, `false`, `failed` or `unsupported`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Separate => "false",
            Self::Collide => "true",
            Self::Failed => "failed",
            Self::Unsupported => "unsupported",
        }
    }
}

impl From<bool> for Verdict {
    #[inline]
    fn from(collide: bool) -> Self {
        // An `if` can become a branch on the verdict, and a mispredicted branch costs more than
        // the faster tests that are being timed.
        [Self::Separate, Self::Collide][usize::from(collide)]
    }
}
