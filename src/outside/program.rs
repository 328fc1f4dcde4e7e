//! Asks a program a block of questions, and pins any fault on the question that caused it.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::process::{End, Transcript, run};
use crate::query::Outcome;

/// A program that has answered nothing is given up once its faults weigh this much.
const PATIENCE: usize = 12;
/// The weight of a time-out, which costs far more to wait for than a crash.
const TIMEOUT_WEIGHT: usize = 6;

/// Reads one answer line; `None` if it is no answer.
pub(super) type Parser<'a, A> = &'a dyn Fn(&str) -> Option<Outcome<A>>;

/// A command that answers one line for each line that it reads.
/// It is started afresh for each block.
#[derive(Debug)]
pub struct Program {
    program: OsString,
    arguments: Vec<OsString>,
    timeout: Duration,
    answered: AtomicUsize,
    fault_weight: AtomicUsize,
    cannot_start: OnceLock<String>,
    given_up: OnceLock<String>,
}

/// A run that went wrong.
struct Fault {
    reason: String,
    /// How many answers came before things went wrong.
    /// If the program buffers, the cause may lie later.
    answers: usize,
    timed_out: bool,
}

impl Program {
    /// A program that may take `timeout` over each answer.
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        timeout: Duration,
    ) -> Self {
        Self {
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            timeout,
            answered: AtomicUsize::new(0),
            fault_weight: AtomicUsize::new(0),
            cannot_start: OnceLock::new(),
            given_up: OnceLock::new(),
        }
    }

    /// Why the program could not be started, if it could not.
    pub(crate) fn cannot_start(&self) -> Option<&str> {
        self.cannot_start.get().map(String::as_str)
    }

    pub(super) fn given_up(&self) -> Option<String> {
        self.cannot_start.get().or(self.given_up.get()).cloned()
    }

    /// An outcome for each question; `None` is one that the program is not asked,
    /// and so `Unsupported`.
    pub(super) fn ask<A>(
        &self,
        questions: Vec<Option<String>>,
        expected: &str,
        parse: Parser<A>,
    ) -> Vec<Outcome<A>> {
        let asked: Vec<bool> = questions.iter().map(Option::is_some).collect();
        let lines: Vec<String> = questions.into_iter().flatten().collect();
        let mut outcomes = Vec::with_capacity(lines.len());
        Exchange { program: self, expected, parse }.settle(&lines, &mut outcomes);
        let mut outcomes = outcomes.into_iter();
        asked
            .into_iter()
            .map(|asked| asked.then(|| outcomes.next()).flatten().unwrap_or(Outcome::Unsupported))
            .collect()
    }
}

struct Exchange<'a, A> {
    program: &'a Program,
    /// What an answer looks like, for messages.
    expected: &'a str,
    parse: Parser<'a, A>,
}

impl<A> Exchange<'_, A> {
    /// Appends an outcome for each line, and says whether a fault was pinned on any.
    ///
    /// No answer is kept from a run that went wrong, since a stray line may have shifted them all.
    fn settle(&self, mut lines: &[String], outcomes: &mut Vec<Outcome<A>>) -> bool {
        let mut pinned = false;
        // Each turn settles at least one line.
        while !lines.is_empty() {
            let fault = match self.attempt(lines) {
                Ok(answers) => {
                    outcomes.extend(answers);
                    break;
                }
                Err(fault) => fault,
            };
            if lines.len() == 1 || self.is_hopeless(lines) {
                let reason = self.program.given_up().unwrap_or(fault.reason);
                outcomes.extend(lines.iter().map(|_| Outcome::Failed(reason.clone())));
                return true;
            }
            // Try the first unanswered line alone. If it is innocent, halve what follows it.
            let suspect = if fault.answers < lines.len() { fault.answers } else { lines.len() / 2 };
            let place = outcomes.len() + suspect;
            let rest = &lines[suspect + 1..];
            if self.settle(&lines[..suspect], outcomes)
                | self.settle(&lines[suspect..=suspect], outcomes)
            {
                (pinned, lines) = (true, rest);
                continue;
            }
            let (near, far) = rest.split_at(rest.len() / 2);
            let found = self.settle(near, outcomes) | self.settle(far, outcomes);
            // A time-out that goes away in smaller blocks was only a slow program that buffers.
            if !found && !fault.timed_out {
                outcomes[place] = Outcome::Failed(format!(
                    "in a block of {}, but not on this case alone, it {}",
                    lines.len(),
                    fault.reason
                ));
            }
            return pinned || found || !fault.timed_out;
        }
        pinned
    }

    /// While nothing has ever been answered, tries single lines from all over the block,
    /// and gives up if all fail.
    fn is_hopeless(&self, lines: &[String]) -> bool {
        let program = self.program;
        // An odd step reaches both the aligned and the rotated half.
        for line in lines.chunks(1).step_by((lines.len() / PATIENCE) | 1) {
            if program.given_up().is_some()
                || program.answered.load(Relaxed) > 0
                || lines.len() < PATIENCE
            {
                break;
            }
            if let Err(fault) = self.attempt(line) {
                let weight = if fault.timed_out { TIMEOUT_WEIGHT } else { 1 };
                if program.fault_weight.fetch_add(weight, Relaxed) + weight >= PATIENCE
                    && program.answered.load(Relaxed) == 0
                {
                    program.given_up.get_or_init(|| {
                        format!("it answered nothing. Given \"{}\", it {}", line[0], fault.reason)
                    });
                }
            }
        }
        program.given_up().is_some()
    }

    fn attempt(&self, lines: &[String]) -> Result<Vec<Outcome<A>>, Fault> {
        let program = self.program;
        let refused = |reason| Fault { reason, answers: 0, timed_out: false };
        if let Some(reason) = program.given_up() {
            return Err(refused(reason));
        }
        let transcript =
            run(Command::new(&program.program).args(&program.arguments), lines, program.timeout)
                .map_err(|error| {
                    refused(
                        program
                            .cannot_start
                            .get_or_init(|| {
                                format!("cannot run {}: {error}", program.program.display())
                            })
                            .clone(),
                    )
                })?;
        let answers: Vec<Outcome<A>> =
            transcript.stdout.lines().map_while(|line| self.read(line)).collect();
        match self.complaint(&transcript, answers.len(), lines.len()) {
            None => {
                program.answered.fetch_add(answers.len(), Relaxed);
                Ok(answers)
            }
            Some(complaint) => {
                let said = transcript.stderr.trim();
                let reason = if said.is_empty() {
                    complaint
                } else {
                    format!("{complaint}; its stderr ends:\n{said}")
                };
                Err(Fault {
                    reason,
                    answers: answers.len(),
                    timed_out: matches!(transcript.end, End::TimedOut),
                })
            }
        }
    }

    fn read(&self, line: &str) -> Option<Outcome<A>> {
        match line.trim().to_ascii_lowercase().as_str() {
            "failed" => Some(Outcome::Failed("answered \"failed\"".to_owned())),
            "unsupported" => Some(Outcome::Unsupported),
            answer => (self.parse)(answer),
        }
    }

    fn complaint(
        &self,
        transcript: &Transcript,
        answers: usize,
        questions: usize,
    ) -> Option<String> {
        let stray = transcript
            .stdout
            .lines()
            .nth(answers)
            .map(|line| line.chars().take(80).collect::<String>());
        Some(match (&transcript.end, stray) {
            (End::Exited(status), _) if !status.success() => format!("crashed ({status})"),
            (End::TimedOut, _) => {
                format!("neither answered nor ended within {:?} (--timeout)", self.program.timeout)
            }
            (_, Some(line)) => format!(
                "printed {line:?} where {} was due; send other output to stderr",
                self.expected
            ),
            (End::Flooded, _) => "printed without end".to_owned(),
            _ if answers != questions => {
                format!("printed {answers} lines for {questions}; print exactly one for each")
            }
            _ => return None,
        })
    }
}
