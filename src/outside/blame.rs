//! Pins a program's crash, hang or stray output on the line that caused it.
//!
//! No answer is kept from a run that went wrong, since a stray line may have shifted them all.

use super::activity::Activity;
use crate::query::Outcome;

/// A run that went wrong.
pub struct BadRun {
    pub reason: String,
    /// How many answers came before things went wrong.
    /// If the program buffers, the cause may lie later.
    pub answers: usize,
    pub timed_out: bool,
}

/// Something that can be run on any block of lines.
pub trait Respondent {
    type Answer;

    /// Runs it once: an outcome for each line, or what went wrong.
    fn attempt(&self, lines: &[String]) -> Result<Vec<Outcome<Self::Answer>>, BadRun>;

    /// Why there is no use in looking for one culprit among `lines`, if there is none.
    fn why_hopeless(&self, lines: &[String]) -> Option<String>;

    fn activity(&self) -> &Activity;
}

/// The outcomes of some lines, in order.
pub struct Settled<A> {
    pub outcomes: Vec<Outcome<A>>,
    /// Whether a bad run was pinned on any of the lines.
    has_culprit: bool,
}

impl<A> Settled<A> {
    fn answered(outcomes: Vec<Outcome<A>>) -> Self {
        Self { outcomes, has_culprit: false }
    }

    fn all_failed(lines: &[String], reason: &str) -> Self {
        let outcomes = lines.iter().map(|_| Outcome::Failed(reason.to_owned())).collect();
        Self { outcomes, has_culprit: true }
    }

    fn append(&mut self, later: Self) {
        self.outcomes.extend(later.outcomes);
        self.has_culprit |= later.has_culprit;
    }
}

/// An outcome for every line, in as many runs as that takes.
pub fn settle<R: Respondent>(program: &R, lines: &[String]) -> Settled<R::Answer> {
    let mut settled = Settled::answered(Vec::new());
    // Each turn settles at least one line.
    while settled.outcomes.len() < lines.len() {
        let rest = &lines[settled.outcomes.len()..];
        settled.append(match program.attempt(rest) {
            Ok(answers) => {
                program.activity().add_settled(answers.len());
                Settled::answered(answers)
            }
            Err(bad_run) => find_culprit(program, rest, bad_run),
        });
    }
    settled
}

/// Settles `lines` at least as far as the one that caused `bad_run`.
fn find_culprit<R: Respondent>(
    program: &R,
    lines: &[String],
    bad_run: BadRun,
) -> Settled<R::Answer> {
    if let Some(reason) = program.why_hopeless(lines) {
        return Settled::all_failed(lines, &reason);
    }
    if lines.len() == 1 {
        program.activity().add_settled(1);
        program.activity().add_culprit();
        return Settled::all_failed(lines, &bad_run.reason);
    }

    // Suspect the first line with no answer, or the middle one if all have one. Try it alone.
    let suspect = if bad_run.answers < lines.len() { bad_run.answers } else { lines.len() / 2 };
    let mut settled = settle(program, &lines[..suspect]);
    settled.append(settle(program, &lines[suspect..=suspect]));
    if settled.has_culprit {
        return settled;
    }

    // It is innocent, so bisect the lines after it.
    let later = &lines[suspect + 1..];
    let (first_half, second_half) = later.split_at(later.len() / 2);
    settled.append(settle(program, first_half));
    settled.append(settle(program, second_half));

    // A time-out that goes away in smaller blocks was only a slow program that buffers.
    // Any other fault must not be lost, so the suspect takes it.
    if !settled.has_culprit && !bad_run.timed_out {
        settled.outcomes[suspect] = Outcome::Failed(format!(
            "in a block of {}, but not on this case alone, it {}",
            lines.len(),
            bad_run.reason
        ));
        settled.has_culprit = true;
        program.activity().add_culprit();
    }
    settled
}
