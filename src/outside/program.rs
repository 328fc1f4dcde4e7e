//! Asks a program a block of questions, and reads its answers.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::activity::Activity;
use super::blame::{BadRun, Respondent, settle};
use super::process::{End, Transcript, run};
use crate::format::parse_plain_number;
use crate::query::Outcome;

/// A program that has answered nothing is given up once its faults weigh this much.
const PATIENCE: usize = 12;
/// The weight of a time-out, which costs far more to wait for than a crash.
const TIMEOUT_WEIGHT: usize = 6;

/// Reads one answer line; `None` if it is no answer.
pub(super) type Parser<'a, A> = &'a dyn Fn(&str) -> Option<Outcome<A>>;

/// What is done about a run that crashes, hangs or miscounts its lines.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// The program is run again until the fault is pinned on one line.
    PinEachFault,
    /// Every line of that run has failed.
    OneRun,
}

/// A command that answers one line for each line that it reads.
/// It is started afresh for each block. If this process ignores SIGCHLD, that is undone first.
#[derive(Debug)]
pub struct Program {
    program: OsString,
    arguments: Vec<OsString>,
    timeout: Duration,
    /// The lines that could be read, `failed` and `unsupported` among them.
    answered: AtomicUsize,
    has_solved_a_case: AtomicBool,
    fault_weight: AtomicUsize,
    cannot_start: OnceLock<String>,
    given_up: OnceLock<String>,
    activity: Activity,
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
            has_solved_a_case: AtomicBool::new(false),
            fault_weight: AtomicUsize::new(0),
            cannot_start: OnceLock::new(),
            given_up: OnceLock::new(),
            activity: Activity::default(),
        }
    }

    /// Why the program could not be started, if it could not.
    #[doc(hidden)]
    pub fn cannot_start(&self) -> Option<&str> {
        self.cannot_start.get().map(String::as_str)
    }

    /// Whether any of its lines was an answer, and not `failed` or `unsupported`.
    #[doc(hidden)]
    pub fn has_solved_a_case(&self) -> bool {
        self.has_solved_a_case.load(Relaxed)
    }

    #[doc(hidden)]
    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub(crate) fn given_up(&self) -> Option<String> {
        self.cannot_start.get().or(self.given_up.get()).cloned()
    }

    /// Why none of many lines could be read, if none could. Such lines cost no time, so unlike
    /// giving up this waits for the end, and does not hang on which block came first.
    #[doc(hidden)]
    pub fn why_unreadable(&self) -> Option<&str> {
        let has_said_enough = self.activity.settled() >= PATIENCE as u64;
        self.activity.first_unreadable().filter(|_| has_said_enough && !self.has_answered())
    }

    /// An outcome for each question; `None` is one that the program is not asked,
    /// and so `Unsupported`.
    pub(super) fn ask<A>(
        &self,
        questions: Vec<Option<String>>,
        expected: &str,
        parse: Parser<A>,
        effort: Effort,
    ) -> Vec<Outcome<A>> {
        let asked: Vec<bool> = questions.iter().map(Option::is_some).collect();
        let lines: Vec<String> = questions.into_iter().flatten().collect();
        let exchange = Exchange { program: self, expected, parse };
        let all_failed = |bad_run: BadRun| {
            lines.iter().map(|_| Outcome::Failed(bad_run.reason.clone())).collect()
        };
        let outcomes = match effort {
            Effort::OneRun if !lines.is_empty() => {
                exchange.attempt(&lines).unwrap_or_else(all_failed)
            }
            _ => settle(&exchange, &lines).outcomes,
        };
        let mut outcomes = outcomes.into_iter();
        asked
            .into_iter()
            .map(|was_asked| if was_asked { outcomes.next() } else { None })
            .map(|outcome| outcome.unwrap_or(Outcome::Unsupported))
            .collect()
    }

    /// The nanoseconds that one of its calls takes, by its own clock: what it prints for `lines`
    /// when its last argument is `--time`. `None` unless that is one positive number, and so for a
    /// program that has no such mode and answers each of two or more lines.
    pub fn own_time(&self, lines: &[String]) -> Option<f64> {
        let mut command = Command::new(&self.program);
        let Transcript { stdout, end, .. } =
            run(command.args(&self.arguments).arg("--time"), lines, self.timeout).ok()?;
        let has_succeeded = matches!(end, End::Exited(status) if status.success());
        let is_one_line_for_many = lines.len() > 1 && stdout.lines().count() == 1;
        parse_plain_number(stdout.trim())
            .filter(|time| has_succeeded && is_one_line_for_many && time.is_normal() && *time > 0.0)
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
        let printed: Vec<&str> = transcript.stdout.lines().collect();
        let Some(complaint) = self.complaint(&transcript.end, &printed, lines.len()) else {
            return Ok(self.outcomes(&printed));
        };
        let reason = match transcript.stderr.trim() {
            "" => complaint,
            stderr => format!("{complaint}; its stderr ends:\n{stderr}"),
        };
        self.activity().first_bad_run.get_or_init(|| reason.clone());
        // With too many lines, the first that is no answer is likely to be the stray one.
        let answers = match printed.len() > lines.len() {
            true => printed.iter().take_while(|line| self.read(line).is_some()).count(),
            false => printed.len(),
        };
        Err(BadRun { reason, answers, timed_out: matches!(transcript.end, End::TimedOut) })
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

    fn activity(&self) -> &Activity {
        self.program.activity()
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

    /// The outcomes of a run that printed a line for each question.
    /// A line that cannot be read fails its own case, and no other.
    fn outcomes(&self, printed: &[&str]) -> Vec<Outcome<A>> {
        let read: Vec<Option<Outcome<A>>> = printed.iter().map(|line| self.read(line)).collect();
        let readable = read.iter().flatten().count();
        self.program.answered.fetch_add(readable, Relaxed);
        let has_answer = read.iter().flatten().any(|outcome| outcome.answer().is_some());
        self.program.has_solved_a_case.fetch_or(has_answer, Relaxed);
        let failure = |line: &str| {
            let reason = self.unreadable(line);
            self.activity().first_unreadable.get_or_init(|| reason.clone());
            Outcome::Failed(reason)
        };
        let in_turn = read.into_iter().zip(printed);
        in_turn.map(|(outcome, line)| outcome.unwrap_or_else(|| failure(line))).collect()
    }

    fn unreadable(&self, line: &str) -> String {
        let shown: String = line.chars().take(80).collect();
        format!("printed {shown:?} where {} was due", self.expected)
    }

    /// Why no line of a run can be trusted to belong to its question, if none can.
    fn complaint(&self, end: &End, printed: &[&str], questions: usize) -> Option<String> {
        match end {
            End::Exited(status) if !status.success() => return Some(format!("crashed ({status})")),
            End::TimedOut => {
                let timeout = self.program.timeout;
                return Some(format!("neither answered nor ended within {timeout:?} (--timeout)"));
            }
            End::Exited(_) if printed.len() == questions => return None,
            End::Exited(_) | End::Flooded => {}
        }
        let stray = printed.iter().find(|line| self.read(line).is_none());
        Some(match (end, stray) {
            (_, Some(line)) if printed.len() > questions => {
                format!("{}; send other output to stderr", self.unreadable(line))
            }
            (End::Flooded, _) => "printed without end".to_owned(),
            _ => format!(
                "printed {} lines for {questions}; print exactly one for each",
                printed.len()
            ),
        })
    }
}
