//! Asks a program a block of questions, and reads its answers.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::blame::{BadRun, Respondent, settle};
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
        let exchange = Exchange { program: self, expected, parse };
        let mut outcomes = settle(&exchange, &lines).outcomes.into_iter();
        asked
            .into_iter()
            .map(|was_asked| if was_asked { outcomes.next() } else { None })
            .map(|outcome| outcome.unwrap_or(Outcome::Unsupported))
            .collect()
    }

    fn has_answered(&self) -> bool {
        self.answered.load(Relaxed) > 0
    }

    /// Counts a bad run on one line alone, and gives up once there are too many and no answer.
    fn lose_patience(&self, line: &str, bad_run: &BadRun) {
        let weight = if bad_run.timed_out { TIMEOUT_WEIGHT } else { 1 };
        let total = self.fault_weight.fetch_add(weight, Relaxed) + weight;
        if total >= PATIENCE && !self.has_answered() {
            let reason = format!("it answered nothing. Given \"{line}\", it {}", bad_run.reason);
            self.given_up.get_or_init(|| reason);
        }
    }

    /// Runs the program once, or says why it cannot be run.
    fn run_on(&self, lines: &[String]) -> Result<Transcript, String> {
        if let Some(reason) = self.given_up() {
            return Err(reason);
        }
        run(Command::new(&self.program).args(&self.arguments), lines, self.timeout).map_err(
            |error| {
                let reason = format!("cannot run {}: {error}", self.program.display());
                self.cannot_start.get_or_init(|| reason).clone()
            },
        )
    }
}

/// A program, and how to read its answers.
struct Exchange<'a, A> {
    program: &'a Program,
    /// What an answer looks like, for messages.
    expected: &'a str,
    parse: Parser<'a, A>,
}

impl<A> Respondent for Exchange<'_, A> {
    type Answer = A;

    fn attempt(&self, lines: &[String]) -> Result<Vec<Outcome<A>>, BadRun> {
        let transcript = self.program.run_on(lines).map_err(|reason| BadRun {
            reason,
            answers: 0,
            timed_out: false,
        })?;
        let answers: Vec<Outcome<A>> =
            transcript.stdout.lines().map_while(|line| self.read(line)).collect();
        let Some(complaint) = self.complaint(&transcript, answers.len(), lines.len()) else {
            self.program.answered.fetch_add(answers.len(), Relaxed);
            return Ok(answers);
        };
        let reason = match transcript.stderr.trim() {
            "" => complaint,
            stderr => format!("{complaint}; its stderr ends:\n{stderr}"),
        };
        Err(BadRun {
            reason,
            answers: answers.len(),
            timed_out: matches!(transcript.end, End::TimedOut),
        })
    }

    /// While nothing has ever been answered, tries single lines from all over a large block.
    fn why_hopeless(&self, lines: &[String]) -> Option<String> {
        let program = self.program;
        if lines.len() >= PATIENCE {
            // An odd step reaches both the aligned and the rotated half.
            let step = (lines.len() / PATIENCE) | 1;
            for line in lines.iter().step_by(step) {
                if program.has_answered() || program.given_up().is_some() {
                    break;
                }
                if let Err(bad_run) = self.attempt(std::slice::from_ref(line)) {
                    program.lose_patience(line, &bad_run);
                }
            }
        }
        program.given_up()
    }
}

impl<A> Exchange<'_, A> {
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
