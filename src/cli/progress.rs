//! Says how far a long command has come, and at once what goes wrong with the user's programs.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use super::console::{Done, Stop, say};
use super::flags::{Subject, Subjects};
use crate::report::words::{count, counted};

const TICK: Duration = Duration::from_millis(100);
/// Where there is no bar, lines come this far apart at first, and further as the run goes on.
const LEAST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// What is to be done.
pub struct Progress<'a> {
    /// The cases, if that is known.
    pub total: Option<u64>,
    pub subjects: &'a Subjects,
    /// How often each program is asked about a case.
    pub questions_per_case: u64,
    /// Whether rows are printed meanwhile, which a bar would get among.
    pub prints_rows: bool,
}

impl Progress<'_> {
    /// Shows progress while `work` runs, which is given a function to call with the cases it ends.
    /// It fails if a program turns out to be of no use.
    pub fn during<T, E: Into<Stop>>(
        &self,
        work: impl FnOnce(&(dyn Fn(u64) + Sync)) -> Result<T, E>,
    ) -> Done<T> {
        let finished = AtomicU64::new(0);
        let (at_work, work_ends) = mpsc::channel::<()>();
        let done = std::thread::scope(|scope| {
            let finished = &finished;
            scope.spawn(move || {
                let mut display = Display::new(self);
                while work_ends.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    display.update(finished.load(Relaxed));
                }
                display.finish();
            });
            let _at_work = at_work;
            work(&|cases| _ = finished.fetch_add(cases, Relaxed))
        });
        let value = done.map_err(|error| self.subjects.blame(error))?;
        self.subjects.check_readable()?;
        Ok(value)
    }

    /// Cases end a block at a time, which restarts can stretch over minutes.
    /// The programs' answers come sooner.
    fn cases_done(&self, finished: u64) -> u64 {
        let all = self.subjects.all();
        let settled: u64 = all.iter().map(|subject| subject.program.activity().settled()).sum();
        let answered = settled.checked_div(self.questions_per_case * all.len() as u64);
        finished.max(answered.unwrap_or(0)).min(self.total.unwrap_or(u64::MAX))
    }

    fn crashes(&self) -> u64 {
        self.subjects.all().iter().map(|subject| subject.program.activity().culprits()).sum()
    }

    /// As in `4,000 of 130,000 cases, 12 crashes, hangs or miscounts, about 3 minutes left`.
    fn status(&self, done: u64, elapsed: Duration) -> String {
        let mut parts = vec![match self.total {
            Some(total) => format!("{} of {}", count(done), counted(total, "case")),
            None => counted(done, "case"),
        }];
        if self.crashes() > 0 {
            parts.push(crashes_in_words(self.crashes()));
        }
        if let Some(total) = self.total
            && (1..total).contains(&done)
        {
            let seconds = elapsed.as_secs_f64() * (total - done) as f64 / done as f64;
            let left = Duration::try_from_secs_f64(seconds.clamp(1.0, 1e15)).unwrap_or_default();
            parts.push(format!("about {} left", HumanDuration(left)));
        }
        parts.join(", ")
    }
}

fn crashes_in_words(crashes: u64) -> String {
    match crashes {
        1 => "1 crash, hang or wrong line count".to_owned(),
        _ => format!("{} crashes, hangs or wrong line counts", count(crashes)),
    }
}

/// A bar on a terminal, or a line now and then anywhere else.
struct Display<'a> {
    progress: &'a Progress<'a>,
    bar: ProgressBar,
    started: Instant,
    next_line: Duration,
    said: HashSet<String>,
}

impl<'a> Display<'a> {
    fn new(progress: &'a Progress<'a>) -> Self {
        let (bar, template) = match progress.total {
            _ if progress.prints_rows => (ProgressBar::hidden(), ""),
            Some(total) => (ProgressBar::new(total), "{wide_bar} {msg}"),
            None => (ProgressBar::no_length(), "{spinner} {msg}"),
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        Self {
            progress,
            bar,
            started: Instant::now(),
            next_line: LEAST_PAUSE,
            said: HashSet::new(),
        }
    }

    fn update(&mut self, finished: u64) {
        self.say_first_faults();
        let done = self.progress.cases_done(finished);
        let elapsed = self.started.elapsed();
        if !self.bar.is_hidden() {
            self.bar.set_message(self.progress.status(done, elapsed));
            self.bar.set_position(done);
        } else if elapsed >= self.next_line {
            say(self.progress.status(done, elapsed));
            self.next_line = elapsed + (elapsed / 10).clamp(LEAST_PAUSE, LONGEST_PAUSE);
        }
    }

    fn finish(mut self) {
        self.say_first_faults();
        self.bar.finish_and_clear();
        if self.progress.crashes() > 0 {
            say(format!(
                "the program had to be restarted after {}",
                crashes_in_words(self.progress.crashes())
            ));
        }
    }

    fn say_first_faults(&mut self) {
        for message in self.progress.subjects.all().iter().flat_map(first_faults) {
            if self.said.insert(message.clone()) {
                self.bar.suspend(|| say(message));
            }
        }
    }
}

/// A program's first fault of each kind, with what to do about it.
fn first_faults(Subject { name, program }: &Subject) -> Vec<String> {
    // The command is about to end with the reason.
    if program.given_up().is_some() {
        return Vec::new();
    }
    let bad_run = program.activity().first_bad_run().map(|reason| {
        format!(
            "{name} {reason}\nFinding the case behind each such fault takes a few restarts of your \
             program. To save that time, catch the error and print `failed` for the case."
        )
    });
    let unreadable = program.activity().first_unreadable();
    let unreadable =
        unreadable.map(|reason| format!("{name} {reason}; each such case counts as failed"));
    bad_run.into_iter().chain(unreadable).collect()
}
