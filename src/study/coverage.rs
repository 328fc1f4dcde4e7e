//! How much of a run a solver answered, which every pass must say.

/// The complaint that a solver `declined` some of its `cases`, with what to do about it.
pub(super) fn complaint_of_declining(declined: u64, cases: u64, noun: &str) -> String {
    format!(
        "the solver declined {declined} of {cases} {noun} as unsupported; if that is intended, \
         give --allow-unsupported (allow_unsupported in Rust and Python)"
    )
}

/// How many cases a solver answered, and why it did not answer the others.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The cases of the run.
    pub cases: u64,
    /// Those that it answered in at least one order.
    pub answered: u64,
    /// Those that it was sent and declined, in at least one order.
    pub declined: u64,
    /// Those that could not be [put to it](crate::solver::Solver::accepts).
    pub not_sent: u64,
    /// Those on which it failed.
    pub failed: u64,
}

impl Coverage {
    /// As in `answered 90 of 100 pairs (declined 10)`, where the `noun` is `pairs`.
    pub fn in_words(&self, noun: &str) -> String {
        let Self { cases, answered, declined, not_sent, failed } = *self;
        let is_in_one_order = answered + declined + not_sent + failed > cases;
        let order = if is_in_one_order { " in one order or both" } else { "" };
        let rest = [
            (declined, format!("declined {declined}{order}")),
            (failed, format!("failed on {failed}")),
            (not_sent, format!("{not_sent} could not be written in its input format")),
        ];
        let rest: Vec<String> =
            rest.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words).collect();
        let rest = if rest.is_empty() { String::new() } else { format!(" ({})", rest.join("; ")) };
        format!("answered {answered} of {cases} {noun}{rest}")
    }
}
